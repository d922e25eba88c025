#pragma once

#include "core/support/job_context.h"
#include "core/support/message.h"

#include <QObject>
#include <QThreadPool>

#include <memory>

namespace fp::ui {

/// Runs one piece of work at a time off the UI thread. A newer one stops the older, whose result is dropped.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    using FailureHandler = std::function<void(const Message& reason)>;

    /// `onFailure` is called on the UI thread when the work, or the function that takes its value, throws.
    explicit BackgroundJob(FailureHandler onFailure);
    ~BackgroundJob() override;

    /// `work` gets a `JobContext` and returns a value, which `done` then gets on the UI thread.
    template <class Function, class Then>
    void start(Function work, Then done) {
        launch([work = std::move(work), done = std::move(done)](const JobContext& control) -> std::function<void()> {
            return
                [done, result = std::make_shared<decltype(work(control))>(work(control))] { done(std::move(*result)); };
        });
    }
    void cancel();
    bool running() const { return running_; }

    /// Handles events, but no input, until the work is done.
    void await();

signals:
    void runningChanged(bool running);
    void progressed(double fraction);

private:
    void launch(std::function<std::function<void()>(const JobContext&)> work);
    void setRunning(bool running);

    FailureHandler onFailure_;
    QThreadPool pool_;
    std::stop_source stop_;
    bool running_ = false;
};

} // namespace fp::ui
