#include "ui/document/background_job.h"

#include <QEventLoop>

#include <optional>

#ifdef __linux__
#include <sys/resource.h>
#endif

namespace fp::ui {
namespace {

/// So that the UI thread gets a core while an analysis fills them all. Qt's LowPriority does nothing on Linux, where
/// this call applies to the calling thread and to those that it starts.
void yieldToTheWindow() {
#ifdef __linux__
    constexpr int politeness = 8;
    setpriority(PRIO_PROCESS, 0, std::max(politeness, getpriority(PRIO_PROCESS, 0)));
#endif
}

/// Runs `action`, and says why it failed if it throws.
std::optional<Message> failureOf(const std::function<void()>& action) {
    try {
        action();
        return std::nullopt;
    } catch (const std::bad_alloc&) {
        return Message::tr("There is not enough memory. Close other programs, or try a smaller design.");
    } catch (const std::exception& error) {
        return Message::tr("An unexpected error occurred: %1").with(std::string(error.what()));
    } catch (...) {
        return Message::tr("An unexpected error occurred.");
    }
}

} // namespace

BackgroundJob::BackgroundJob(FailureHandler onFailure) : onFailure_(std::move(onFailure)) {
    pool_.setMaxThreadCount(1);
}

BackgroundJob::~BackgroundJob() {
    stop_.request_stop();
    pool_.waitForDone();
}

void BackgroundJob::launch(std::function<std::function<void()>(const JobContext&)> work) {
    stop_.request_stop();
    stop_ = {};
    pool_.start([this, work = std::move(work), stop = stop_.get_token()] {
        // The token is read again on the UI thread, where a newer job may have started meanwhile.
        const auto post = [this, &stop](std::function<void()> action) {
            QMetaObject::invokeMethod(
                this,
                [stop, action = std::move(action)] {
                    if (!stop.stop_requested()) {
                        action();
                    }
                },
                Qt::QueuedConnection);
        };
        if (stop.stop_requested()) {
            return;
        }
        yieldToTheWindow();
        const JobContext control{stop, [&](double fraction) { post([this, fraction] { emit progressed(fraction); }); }};
        std::function<void()> deliver;
        const std::optional<Message> workFailure = failureOf([&] { deliver = work(control); });
        post([this, stop, workFailure, deliver = std::move(deliver)] {
            running_ = false;
            if (const std::optional<Message> failure = workFailure ? workFailure : failureOf(deliver)) {
                onFailure_(*failure);
            }
            if (!stop.stop_requested()) {
                emit runningChanged(false);
            }
        });
    });
    setRunning(true);
}

void BackgroundJob::cancel() {
    stop_.request_stop();
    setRunning(false);
}

void BackgroundJob::await() {
    QEventLoop loop;
    connect(this, &BackgroundJob::runningChanged, &loop, &QEventLoop::quit);
    while (running_) {
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    }
}

void BackgroundJob::setRunning(bool running) {
    if (std::exchange(running_, running) != running) {
        emit runningChanged(running);
    }
}

} // namespace fp::ui
