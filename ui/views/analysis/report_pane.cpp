#include "ui/views/analysis/report_pane.h"

#include "ui/report/report_html.h"
#include "ui/support/display.h"

#include <QScrollBar>

namespace fp::ui {

ReportPane::ReportPane() {
    setObjectName("report");
    setAccessibleName(labelText(Message::tr("Figures")));
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    document()->setDocumentMargin(12);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& url) {
        // A copy, since acting on it replaces the report.
        chosen(
            ReportRow(report_[url.path().section(u'/', 0, 0).toULong()].rows[url.path().section(u'/', 1).toULong()]));
    });
}

void ReportPane::present(Report report, const Display& display,
                         const std::function<Message(const Selection&)>& labelOf) {
    report_ = std::move(report);
    const int scrolled = verticalScrollBar()->value();
    setHtml(reportHtml(report_, display, labelOf));
    verticalScrollBar()->setValue(scrolled);
}

} // namespace fp::ui
