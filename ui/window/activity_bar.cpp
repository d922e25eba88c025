#include "ui/window/activity_bar.h"

#include "ui/support/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace fp::ui {
namespace {

constexpr int progressDelayMilliseconds = 500;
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
    announcementTimer_.setSingleShot(true);
    connect(&announcementTimer_, &QTimer::timeout, text_, [this] {
        text_->clear();
        text_->setToolTip({});
    });
    connect(cancel_, &QPushButton::clicked, this, [this] { onCancel_(); });
}

void ActivityBar::watch(BackgroundJob& job, const QString& activity, const std::function<void()>& cancel,
                        const std::function<void()>& onSlow) {
    auto* progressDelay = new QTimer(this);
    progressDelay->setSingleShot(true);
    progressDelay->setInterval(progressDelayMilliseconds);
    connect(progressDelay, &QTimer::timeout, this, [this, &job, activity, cancel, onSlow] {
        onSlow();
        shownJob_ = &job;
        onCancel_ = cancel;
        announcementTimer_.stop();
        text_->setText(activity);
        text_->setToolTip({});
        showProgress(true);
    });
    connect(&job, &BackgroundJob::progressed, this, [this, &job](double fraction) {
        if (shownJob_ == nullptr || shownJob_ == &job) {
            progress_->setValue(qRound(fraction * 100));
        }
    });
    connect(&job, &BackgroundJob::runningChanged, this, [this, &job, progressDelay](bool running) {
        if (running) {
            progressDelay->start();
            return;
        }
        progressDelay->stop();
        if (shownJob_ == &job) {
            shownJob_ = nullptr;
            showProgress(false);
            if (!announcementTimer_.isActive()) {
                text_->clear();
            }
        }
    });
}

void ActivityBar::announce(const QString& text) {
    // The label is right-aligned, so it would otherwise cut off the start of a long message.
    const QString elided = text_->fontMetrics().elidedText(text, Qt::ElideRight, text_->width());
    text_->setText(elided);
    text_->setToolTip(elided == text ? QString() : tooltip({}, {text}));
    announcementTimer_.start(announcementMilliseconds);
}

void ActivityBar::showProgress(bool visible) {
    progress_->setVisible(visible);
    cancel_->setVisible(visible);
}

} // namespace fp::ui
