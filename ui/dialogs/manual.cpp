#include "ui/dialogs/manual.h"

#include "ui/support/display_settings.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDialog>
#include <QFile>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace fp::ui {
namespace {

constexpr int pictureWidth = 820;

/// Returns the link anchor of a heading, in the form that GitHub generates.
QString anchorOf(const QString& heading) {
    return heading.toLower().remove(QRegularExpression(R"([^\w\- ])")).replace(u' ', u'-');
}

class ManualBrowser final : public QTextBrowser {
public:
    explicit ManualBrowser(const DisplaySettings& settings) : settings_(settings) {
        setObjectName("manual");
        setAccessibleName(labelText(Message::tr("Manual")));
        setFrameShape(QFrame::NoFrame);
        setOpenLinks(false);
        connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
            const QUrl target = source().resolved(link);
            if (target.scheme() != "qrc") {
                QDesktopServices::openUrl(target);
            } else if (QFile::exists(u':' + target.path())) {
                setSource(target);
            }
        });
        connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& url) { finishPage(url.fragment()); });
    }

private:
    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource) {
            return QTextBrowser::loadResource(type, name);
        }
        const double density = devicePixelRatioF();
        QImage image = QImage(u':' + source().resolved(name).path())
                           .scaledToWidth(qRound(pictureWidth * density), Qt::SmoothTransformation);
        image.setDevicePixelRatio(density);
        return image;
    }

    /// Pads the tables and scrolls to the heading with this anchor. Qt's Markdown reader does neither.
    void finishPage(const QString& anchor) {
        document()->setDocumentMargin(20);
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setCellPadding(5);
                format.setCellSpacing(0);
                format.setBorderCollapse(true);
                format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                format.setBorderBrush(settings_.current().theme().line);
                table->setFormat(format);
            }
        }
        if (anchor.isEmpty()) {
            return;
        }
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == anchor) {
                verticalScrollBar()->setValue(verticalScrollBar()->value() + cursorRect(QTextCursor(block)).top());
                return;
            }
        }
    }

    const DisplaySettings& settings_;
};

} // namespace

QDialog* newManualWindow(QWidget* parent, const DisplaySettings& settings) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("manualWindow");
    dialog->setWindowTitle(labelText(Message::tr("Manual (in English)")));
    dialog->resize(pictureWidth + 80, 680);
    auto* browser = new ManualBrowser(settings);
    auto* back = new QPushButton(labelText(Message::tr("Back")));
    auto* contents = new QPushButton(labelText(Message::tr("Contents")));
    QObject::connect(back, &QPushButton::clicked, browser, &QTextBrowser::backward);
    QObject::connect(browser, &QTextBrowser::backwardAvailable, back, &QPushButton::setEnabled);
    QObject::connect(contents, &QPushButton::clicked, browser,
                     [browser] { browser->setSource(QUrl("qrc:/manual/README.md#manual")); });
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(12, 8, 12, 0);
    for (QPushButton* button : {back, contents}) {
        button->setAutoDefault(false);
        bar->addWidget(button);
    }
    bar->addStretch();
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins({});
    layout->addLayout(bar);
    layout->addWidget(browser);
    browser->setSource(QUrl("qrc:/manual/docs/guide.md"));
    back->setEnabled(false);
    browser->setFocus();
    return dialog;
}

} // namespace fp::ui
