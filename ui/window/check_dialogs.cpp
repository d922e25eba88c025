#include "ui/window/check_dialogs.h"

#include "core/discovery/name_map_file.h"
#include "core/export/tools/route_check.h"
#include "core/io/files.h"
#include "core/report/discovery_report.h"
#include "ui/dialogs/dialogs.h"
#include "ui/drawing/discovered_drawing.h"
#include "ui/support/display.h"
#include "ui/views/analysis/report_pane.h"
#include "ui/views/canvas.h"
#include "ui/window/export_commands.h"

#include <QBoxLayout>
#include <QDialog>
#include <QFileInfo>
#include <QProgressBar>
#include <QPushButton>

namespace fp::ui {
namespace {

constexpr Count rowsShown = 300;

struct Checked {
    Report report;
    std::string wholeText; ///< Where the report leaves rows out.
    std::shared_ptr<const DiscoveredFabric> fabric;
};

class CheckDialog final : public QDialog {
public:
    CheckDialog(QWidget* parent, const ExportCommands& exports, Display display, const Message& title, QSize size)
        : QDialog(parent), exports_(exports), display_(std::move(display)) {
        setWindowTitle(labelText(title));
        setObjectName("check");
        setAttribute(Qt::WA_StyledBackground);
        resize(size);
        canvas_->setAccessibleName(labelText(Message::tr("Topology")));
        canvas_->hide();
        progress_->setTextVisible(false);
        progress_->setFixedSize(160, 6);
        foot_->setContentsMargins(12, 4, 12, 10);
        foot_->addWidget(progress_);
        foot_->addStretch();
        save_ = addButton(Message::tr("Save the list…"), [this] { save(); });
        close_ = addButton({}, [this] { reject(); });
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(canvas_, 1);
        layout->addWidget(report_, 1);
        layout->addLayout(foot_);
        report_->chosen = [this](const ReportRow& row) {
            picked = row.subject;
            accept();
        };
        connect(&job_, &BackgroundJob::progressed, this,
                [this](double part) { progress_->setValue(qRound(100 * part)); });
        connect(&job_, &BackgroundJob::runningChanged, this, [this](bool running) {
            progress_->setVisible(running);
            save_->setEnabled(!running);
            close_->setText(labelText(running ? Message::tr("Cancel") : Message::tr("Close")));
        });
    }

    QPushButton* addButton(const Message& text, const std::function<void()>& command) {
        auto* button = new QPushButton(labelText(text));
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, command);
        foot_->insertWidget(text.empty() ? -1 : 2, button);
        return button;
    }

    void run(const Message& doing, const std::function<Result<Checked>(const JobContext&)>& check) {
        report_->present({{doing}}, display_, {});
        job_.start(check, [this](const Result<Checked>& checked) {
            const Report report =
                checked ? checked->report : Report{{Message::tr("Nothing was checked"), checked.error()}};
            report_->present(report, display_, [](const Selection&) { return Message::tr("Show"); });
            text_ = checked && !checked->wholeText.empty() ? checked->wholeText
                                                           : reportText(report, display_.formatOptions());
            if (checked && checked->fabric) {
                canvas_->show();
                canvas_->setDrawing(discoveredDrawing(checked->fabric), display_);
            }
        });
    }

    Selection picked;

private:
    void save() {
        const QString path = askForFileToSave(this, Message::tr("Save the list"), windowTitle() + ".txt",
                                              {{Message::tr("Text"), "txt"}});
        if (path.isEmpty()) {
            return;
        }
        const Status apart = checkNotAnInput(exports_.inputs(), pathOf(path));
        if (const Status written = apart ? writeFile(pathOf(path), trimmed(text_)) : apart; !written) {
            showProblem(this, Message::tr("Nothing was exported"), display_.text(written.error()));
        }
    }

    const ExportCommands& exports_;
    Display display_;
    Canvas* canvas_ = new Canvas;
    ReportPane* report_ = new ReportPane;
    QHBoxLayout* foot_ = new QHBoxLayout;
    QProgressBar* progress_ = new QProgressBar;
    QPushButton* save_ = nullptr;
    QPushButton* close_ = nullptr;
    std::string text_;
    BackgroundJob job_{[this](const Message& reason) {
        report_->present({{Message::tr("Nothing was checked"), reason}}, display_, {});
    }};
};

std::string fileNameOf(const QString& path) {
    return QFileInfo(path).fileName().toStdString();
}

Result<Checked> verified(const Plan& plan, const QString& dumpPath, const QString& mapPath,
                         const FormatOptions& formatOptions) {
    const auto map = mapPath.isEmpty() ? NameMap() : loadNameMap(pathOf(mapPath), plan);
    const auto dump = map ? loadDump(pathOf(dumpPath)) : map.error();
    const auto checked = dump ? verify(plan, {}, *dump, *map) : dump.error();
    if (!checked) {
        return checked.error();
    }
    return Checked{verificationReport(plan, *checked, rowsShown),
                   reportText(verificationReport(plan, *checked, std::numeric_limits<Count>::max()), formatOptions)};
}

} // namespace

void showRoutingCheck(QWidget* parent, ExportCommands& exports, const Display& display, const PlanPtr& plan) {
    CheckDialog dialog(parent, exports, display, Message::tr("Check with OpenSM"), {720, 280});
    dialog.run(Message::tr("OpenSM is routing the plan in the simulator…"),
               [plan](const JobContext& context) -> Result<Checked> {
                   const auto verdicts = checkRouting(*plan, {}, context);
                   return verdicts ? Result<Checked>({{routingSection(*verdicts)}}) : verdicts.error();
               });
    dialog.exec();
}

void showInspection(QWidget* parent, ExportCommands& exports, const Display& display, const QString& dump) {
    exports.addInput(dump);
    CheckDialog dialog(parent, exports, display, Message::tr("As built: %1").with(fileNameOf(dump)), {1000, 680});
    dialog.run(Message::tr("Reading the dump…"), [dump](const JobContext& context) -> Result<Checked> {
        auto read = loadDump(pathOf(dump));
        if (!read) {
            return read.error();
        }
        Inspection inspection = inspect(*read, context);
        const auto fabric =
            std::make_shared<const DiscoveredFabric>(DiscoveredFabric{std::move(*read), std::move(inspection)});
        return Checked{inspectionReport(fabric->dump, fabric->inspection), {}, fabric};
    });
    dialog.exec();
}

Selection showVerification(QWidget* parent, ExportCommands& exports, const Display& display, const PlanPtr& plan,
                           const QString& dump) {
    exports.addInput(dump);
    CheckDialog dialog(parent, exports, display, Message::tr("%1 against the design").with(fileNameOf(dump)),
                       {1000, 520});
    const auto run = [&](const QString& map) {
        dialog.run(Message::tr("Reading the dump…"),
                   [plan, dump, map, formatOptions = display.formatOptions()](const JobContext&) {
                       return verified(*plan, dump, map, formatOptions);
                   });
    };
    dialog.addButton(Message::tr("Use a name map…"), [&] {
        if (const QString map = askForFileToOpen(&dialog, Message::tr("Use a name map"),
                                                 {Message::tr("Name maps"), "csv tsv txt map xlsx"});
            !map.isEmpty()) {
            exports.addInput(map);
            run(map);
        }
    });
    run({});
    dialog.exec();
    return dialog.picked;
}

} // namespace fp::ui
