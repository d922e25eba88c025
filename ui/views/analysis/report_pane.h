#pragma once

#include "core/report/report.h"
#include "ui/support/display.h"

#include <QTextBrowser>

namespace fp::ui {

/// A report as a page that can be copied, with a link for each row's fix or subject.
class ReportPane : public QTextBrowser {
public:
    ReportPane();

    void present(Report report, const Display& display, const std::function<Message(const Selection&)>& labelOf);

    std::function<void(const ReportRow&)> chosen;

private:
    Report report_;
};

} // namespace fp::ui
