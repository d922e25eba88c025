#include "ui/document/design_saver.h"

#include "ui/support/text.h"

#include <QFileInfo>

namespace fp::ui {

DesignSaver::DesignSaver(Document& document, const Planner& planner)
    : document_(document), planner_(planner), job_([this](const Message& reason) { finishFirst(reason); }) {}

Status DesignSaver::saveAs(const QString& path) {
    const PlanPtr plan = planner_.currentPlan();
    Design design = withUsedEntries(document_.design(), planner_.catalog());
    std::string text = designText(design, plan ? std::optional(recordOf(*plan)) : std::nullopt);
    if (Status saved = document_.saveAs(path, text); !saved) {
        return saved;
    }
    std::erase_if(waiting_, [&](const FileWithoutBom& file) { return file.path == path; });
    if (!plan) {
        waiting_.push_back({.path = path, .design = std::move(design), .text = std::move(text)});
    }
    startNext();
    return Done{};
}

void DesignSaver::startNext() {
    if (waiting_.empty()) {
        job_.cancel();
        return;
    }
    job_.start(
        [design = waiting_.front().design, &catalog = planner_.catalog()](const JobContext& context) {
            const auto plan = makePlan(design, catalog, context);
            return designText(design, plan ? std::optional(recordOf(*plan)) : std::nullopt);
        },
        [this](const std::string& textWithBom) {
            const FileWithoutBom& file = waiting_.front();
            finishFirst(document_.amendSavedFile(file.path, file.text, textWithBom));
        });
}

void DesignSaver::finishFirst(const Status& recorded) {
    if (!recorded) {
        emit bomNotRecorded(
            labelText(Message::tr("%1 is saved, but its BOM could not be recorded in it. %2")
                          .with(QFileInfo(waiting_.front().path).fileName().toStdString(), recorded.error())));
    }
    waiting_.pop_front();
    if (!waiting_.empty()) {
        startNext();
    }
}

} // namespace fp::ui
