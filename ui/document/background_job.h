#pragma once

#include "core/support/job_context.h"
#include "core/support/message.h"

#include <QObject>
#include <QThreadPool>

#include <memory>

namespace fp::ui {

/// Runs one task at a time on a worker thread. Starting a new task stops the previous one and discards its result.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    using FailureHandler = std::function<void(const Message& reason)>;

    /// `onFailure` is called on the UI thread if the task, or the function that receives its result, throws.
    explicit BackgroundJob(FailureHandler onFailure);
    ~BackgroundJob() override;

    /// Calls `work` with a `JobContext` on the worker thread, and then passes its result to `done` on the UI thread.
    template <class Function, class Then>
    void start(Function work, Then done) {
        launch([work = std::move(work), done = std::move(done)](const JobContext& context) -> std::function<void()> {
            const auto result = std::make_shared<decltype(work(context))>(work(context));
            return [done, result] { done(std::move(*result)); };
        });
    }
    void cancel();
    bool running() const { return running_; }

    /// Blocks until the task has finished. Events are processed in the meantime, except for user input.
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
