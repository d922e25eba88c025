#include "ui/window/export_commands.h"

#include "ui/dialogs/dialogs.h"
#include "ui/report/documents.h"
#include "ui/support/display.h"

#include <QActionGroup>
#include <QFileInfo>
#include <QMenu>
#include <QSettings>

namespace fp::ui {
namespace {

constexpr auto semicolonsKey = "csv/semicolons";
constexpr auto decimalCommaKey = "csv/decimalComma";
constexpr auto byteOrderMarkKey = "csv/byteOrderMark";

constexpr auto letterKey = "paper/letter";

/// Returns the suffix that distinguishes the object names of the actions for one format.
QString actionNameSuffix(Hidden hidden) {
    if (hidden == Hidden::Nothing) {
        return {};
    }
    return hidden == Hidden::Prices ? "-unpriced" : "-customer";
}

} // namespace

ExportOptions ExportCommands::chosenOptions(Hidden hidden) const {
    const QSettings settings;
    const bool letter = settings.value(letterKey, QLocale().measurementSystem() == QLocale::ImperialUSSystem).toBool();
    // Cables are ordered by the meter, so files never show feet.
    const Display display{.currency = planner_.display().currency, .hidden = hidden};
    const CsvStyle csv{.delimiter = settings.value(semicolonsKey).toBool() ? ';' : ',',
                       .decimalComma = settings.value(decimalCommaKey).toBool(),
                       .byteOrderMark = settings.value(byteOrderMarkKey).toBool()};
    return {.csv = csv,
            .formatOptions = display.formatOptions(),
            .hidden = hidden,
            .paper = letter ? Paper::Letter : Paper::A4};
}

ExportCommands::ExportCommands(QWidget* window, Document& document, Planner& planner, std::function<void()> commit)
    : window_(window), document_(document), planner_(planner), commit_(std::move(commit)) {
    connect(&planner, &Planner::settled, this, &ExportCommands::updateActions);
    connect(&planner.job(), &BackgroundJob::runningChanged, this, &ExportCommands::updateActions);
    connect(&job_, &BackgroundJob::runningChanged, this, &ExportCommands::updateActions);
}

void ExportCommands::addInput(const QString& path) {
    document_.addInput(path);
}

InputFiles ExportCommands::inputs() const {
    InputFiles all = document_.inputs();
    all.push_back(pathOf(document_.path()));
    return all;
}

bool ExportCommands::mayWriteTo(const QString& path) {
    if (path.isEmpty()) {
        return false;
    }
    const Status allowed = checkNotAnInput(inputs(), pathOf(path));
    if (!allowed) {
        reportOutcome(allowed, path);
    }
    return static_cast<bool>(allowed);
}

void ExportCommands::fill(QMenu& menu) {
    const ExportFormat& workbook = fileFormats().front();
    addFormat(menu, workbook, workbook.label);
    addFormat(menu, workbook, Message::tr("Customer workbook without discounts"), Hidden::Discounts);
    addFormat(menu, workbook, Message::tr("Customer workbook without prices"), Hidden::Prices);
    QAction* proposal =
        menu.addAction(labelText(Message::tr("Proposal (PDF)…")), this, &ExportCommands::exportProposal);
    proposal->setObjectName("pdf");
    fileActions_.push_back({.action = proposal});
    menu.addSeparator();
    // The submenus are in the order of `ExportFormat::Reader`.
    const std::array submenus = {menu.addMenu(labelText(Message::tr("Tables"))),
                                 menu.addMenu(labelText(Message::tr("Installation documents"))),
                                 menu.addMenu(labelText(Message::tr("Files for other tools")))};
    for (const ExportFormat& format : fileFormats().subspan(1)) {
        if (format.use != ExportFormat::Use::PriceRequest) {
            addFormat(*submenus[static_cast<std::size_t>(format.reader)], format, format.label);
        }
    }
    QAction* everything =
        menu.addAction(labelText(Message::tr("Export everything…")), this, &ExportCommands::exportEverything);
    everything->setObjectName("all");
    fileActions_.push_back({.action = everything});
    menu.addSeparator();
    addCsvOptions(*menu.addMenu(labelText(Message::tr("CSV options"))));
    addPaperChoice(*menu.addMenu(labelText(Message::tr("Paper size"))));
    menu.addSeparator();
    for (const PictureFormat& format : pictureFormats()) {
        pictureActions_.push_back(
            menu.addAction(labelText(Message::tr("Current view as %1…").with(format.label)), this, [this, &format] {
                if (awaitPlan()) {
                    savePictureAs(view_->picture(), {&format, 1});
                }
            }));
        pictureActions_.back()->setObjectName(qs(format.id));
    }
    updateActions();
}

void ExportCommands::fillBlankLists(QMenu& menu) {
    for (const ExportFormat& format : exportFormats()) {
        if (format.use == ExportFormat::Use::PriceRequest) {
            addFormat(menu, format, format.label);
        }
    }
}

void ExportCommands::addFormat(QMenu& menu, const ExportFormat& format, const Message& label, Hidden hidden) {
    QAction* action =
        menu.addAction(labelText(label) + u'…', this, [this, &format, hidden] { exportInFormat(format, hidden); });
    action->setObjectName(qs(format.id) + actionNameSuffix(hidden));
    fileActions_.push_back({.action = action, .needsGrowth = format.use == ExportFormat::Use::GrowingPlan});
}

void ExportCommands::addCsvOptions(QMenu& menu) {
    const std::array options = {std::pair(semicolonsKey, Message::tr("Semicolon as separator")),
                                std::pair(decimalCommaKey, Message::tr("Comma as decimal mark")),
                                std::pair(byteOrderMarkKey, Message::tr("Byte order mark (for Excel)"))};
    for (const auto& option : options) {
        QAction* action = menu.addAction(labelText(option.second), this,
                                         [key = option.first](bool on) { QSettings().setValue(key, on); });
        action->setObjectName(option.first);
        action->setCheckable(true);
        action->setChecked(QSettings().value(option.first).toBool());
    }
}

void ExportCommands::addPaperChoice(QMenu& menu) {
    auto* group = new QActionGroup(&menu);
    for (const Paper paper : {Paper::A4, Paper::Letter}) {
        QAction* action =
            menu.addAction(labelText(paper == Paper::A4 ? Message::plain("A4") : Message::tr("US Letter")), this,
                           [paper] { QSettings().setValue(letterKey, paper == Paper::Letter); });
        action->setCheckable(true);
        action->setChecked(chosenOptions({}).paper == paper);
        group->addAction(action);
    }
}

void ExportCommands::setView(View* view, ViewType type) {
    view_ = view;
    viewType_ = type;
    updateActions();
}

void ExportCommands::updateActions() {
    // The actions stay enabled during planning, because an export waits for the plan.
    const bool planned = planner_.job().running() || (planner_.plan() && !planner_.error());
    for (const FileAction& file : fileActions_) {
        const bool applies = !file.needsGrowth || document_.design().grows();
        file.action->setEnabled(planned && applies && !job_.running());
    }
    for (QAction* action : pictureActions_) {
        action->setEnabled(planned && view_ != nullptr && view_->hasPicture());
    }
}

bool ExportCommands::awaitPlan() {
    commit_();
    planner_.job().await();
    if (planner_.error()) {
        showProblem(window_, Message::tr("The export failed"), planner_.display().text(planner_.error()->message));
    }
    return !planner_.error();
}

void ExportCommands::exportInFormat(const ExportFormat& format, Hidden hidden) {
    if (awaitPlan()) {
        const auto write = [plan = planner_.plan(), &format](const ExportOptions& options,
                                                             const std::filesystem::path& path) {
            return format.write(*plan, options, path);
        };
        saveFile({.label = format.label, .suffix = format.suffix, .write = write}, hidden);
    }
}

void ExportCommands::saveFile(const FileOffer& file, Hidden hidden) {
    QString suffix = qs(file.suffix);
    Message title = Message::tr("Export: %1").with(file.label);
    if (hidden != Hidden::Nothing) {
        suffix.prepend("-" + labelText(Message::tr("customer")));
        title = Message::tr("Export customer copy: %1").with(file.label);
    }
    const QString name = document_.displayName() + suffix;
    const bool isFolder = !suffix.contains(u'.');
    const QString path = isFolder ? askForNewFolder(window_, title, name)
                                  : askForFileToSave(window_, title, name, {{file.label, suffix.section(u'.', -1)}});
    if (!mayWriteTo(path)) {
        return;
    }
    // Starting a new job would cancel an export that is still running.
    job_.await();
    job_.start(
        [write = file.write, path, chosen = chosenOptions(hidden)](const JobContext& context) {
            ExportOptions options = chosen;
            options.context = context;
            return write(options, pathOf(path));
        },
        [this, path](const Status& written) { reportOutcome(written, path); });
}

void ExportCommands::savePictureAs(const Picture& picture, std::span<const PictureFormat> formats) {
    std::vector<FileType> types;
    for (const PictureFormat& format : formats) {
        types.push_back({format.label, qs(format.suffix)});
    }
    const QString path =
        askForFileToSave(window_, Message::tr("Save image"),
                         document_.displayName() + u'-' + qs(viewKindOf(viewType_).id) + u'.' + types[0].suffix, types);
    if (!mayWriteTo(path)) {
        return;
    }
    // The suffix that the user typed decides the format, if it is a known one.
    const std::string suffix = QFileInfo(path).suffix().toLower().toStdString();
    const auto typed = std::ranges::find(pictureFormats(), suffix, &PictureFormat::suffix);
    const PictureFormat& chosen = typed == pictureFormats().end() ? formats[0] : *typed;
    reportOutcome(savePicture(picture, chosen, pathOf(path)), path);
}

void ExportCommands::reportOutcome(const Status& written, const QString& path) {
    if (written) {
        emit announced(labelText(Message::tr("Exported %1").with(QFileInfo(path).fileName().toStdString())));
    } else {
        showProblem(window_, Message::tr("The export failed"), planner_.display().text(written.error()));
    }
}

} // namespace fp::ui
