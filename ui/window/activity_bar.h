#pragma once

#include "ui/document/background_job.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace fp::ui {

/// Shows status messages, and a progress bar with a Cancel button for any job that runs longer than half a second.
class ActivityBar : public QWidget {
public:
    ActivityBar();

    /// Shows the progress of `job` under the name `activity`. `onSlow` is called when the progress bar appears.
    void watch(
        BackgroundJob& job, const QString& activity, const std::function<void()>& cancel,
        const std::function<void()>& onSlow = [] {});
    /// Shows a status message for a few seconds.
    void announce(const QString& text);

private:
    void showProgress(bool visible);

    QLabel* text_;
    QProgressBar* progress_;
    QPushButton* cancel_;
    QTimer announcementTimer_;
    const BackgroundJob* shownJob_ = nullptr;
    std::function<void()> onCancel_;
};

} // namespace fp::ui
