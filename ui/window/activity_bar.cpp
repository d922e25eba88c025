#include "ui/window/activity_bar.h"

#include "ui/support/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace fp::ui {
namespace {

constexpr int patienceMilliseconds = 500;
constexpr int announcementMilliseconds = 8000;

} // namespace

ActivityBar::ActivityBar()
    : text_(new QLabel), progress_(new QProgressBar), cancel_(new QPushButton(labelText(Message::tr("Cancel")))) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    text_->setObjectName("activity");
    text_->setTextFormat(Qt::PlainText);
    text_->setProperty("muted", true);
    text_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    progress_->setTextVisible(false);
    progress_->setFixedSize(140, 6);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 0, 8, 0);
    layout->addWidget(text_, 1);
    layout->addWidget(progress_);
    layout->addWidget(cancel_);
    showProgress(false);
    fade_.setSingleShot(true);
    connect(&fade_, &QTimer::timeout, text_, [this] {
        text_->clear();
        text_->setToolTip({});
    });
    connect(cancel_, &QPushButton::clicked, this, [this] { onCancel_(); });
}

void ActivityBar::watch(BackgroundJob& job, const QString& doing, const std::function<void()>& cancel,
                        const std::function<void()>& onSlow) {
    auto* patience = new QTimer(this);
    patience->setSingleShot(true);
    patience->setInterval(patienceMilliseconds);
    connect(patience, &QTimer::timeout, this, [this, &job, doing, cancel, onSlow] {
        onSlow();
        shown_ = &job;
        onCancel_ = cancel;
        fade_.stop();
        text_->setText(doing);
        text_->setToolTip({});
        showProgress(true);
    });
    connect(&job, &BackgroundJob::progressed, this, [this, &job](double fraction) {
        if (shown_ == nullptr || shown_ == &job) {
            progress_->setValue(qRound(fraction * 100));
        }
    });
    connect(&job, &BackgroundJob::runningChanged, this, [this, &job, patience](bool running) {
        running ? patience->start() : patience->stop();
        if (!running && shown_ == &job) {
            shown_ = nullptr;
            showProgress(false);
            if (!fade_.isActive()) {
                text_->clear();
            }
        }
    });
}

void ActivityBar::announce(const QString& text) {
    // The label would cut off the start of a long text, which matters most.
    const QString elided = text_->fontMetrics().elidedText(text, Qt::ElideRight, text_->width());
    text_->setText(elided);
    text_->setToolTip(elided == text ? QString() : tooltip({}, {text}));
    fade_.start(announcementMilliseconds);
}

void ActivityBar::showProgress(bool visible) {
    progress_->setVisible(visible);
    cancel_->setVisible(visible);
}

} // namespace fp::ui
