// The exports that take several steps: the proposal, and everything at once.

#include "core/design/field.h"
#include "core/io/files.h"
#include "ui/dialogs/dialogs.h"
#include "ui/report/documents.h"
#include "ui/support/display.h"
#include "ui/support/widgets.h"
#include "ui/window/export_commands.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace fp::ui {
namespace {

bool agreesToLeaveOut(QWidget* window, const std::vector<FormatFailure>& failures, const Display& display) {
    QStringList lines = {labelText(Message::tr("Nothing was exported, because some files cannot be written."))};
    for (const FormatFailure& failure : failures) {
        lines << display.text(failure.reason);
    }
    QMessageBox box(QMessageBox::Warning, QStringLiteral("Fabricplan"), lines.join("\n\n"), QMessageBox::Cancel,
                    window);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* others =
        box.addButton(labelText(Message::tr("Export the other files")), QMessageBox::AcceptRole);
    box.exec();
    return box.clickedButton() == others;
}

} // namespace

std::optional<Hidden> ExportCommands::askForCover(const Message& title, const Message& purpose) {
    FormDialog dialog(window_, title, purpose, Message::tr("Export…"));
    auto* form = new QFormLayout;
    dialog.body().addLayout(form);
    std::vector<std::pair<Field, QLineEdit*>> lines;
    for (const Field field : {Field::Name, Field::Customer, Field::Author}) {
        auto* line = new QLineEdit(qs(valueText(valueOf(document_.design(), field))));
        line->setObjectName(qs("cover-" + std::string(infoOf(field).key)));
        line->setMinimumWidth(40 * line->fontMetrics().horizontalAdvance(u'n'));
        form->addRow(labelText(infoOf(field).label), line);
        lines.emplace_back(field, line);
    }
    auto* priced = new QCheckBox(labelText(Message::tr("With prices, after any discount")));
    priced->setObjectName("withPrices");
    priced->setChecked(true);
    form->addRow(QString(), priced);
    if (!settle() || dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    Fix cover{Message::tr("Change the cover")};
    for (const auto& [field, line] : lines) {
        cover.edits.push_back({field, line->text().trimmed().toStdString()});
    }
    document_.apply(cover, planner_.display());
    return !settle() ? std::nullopt : std::optional(priced->isChecked() ? Hidden::Discounts : Hidden::Prices);
}

void ExportCommands::withProposal(Hidden hidden, const std::function<void(const std::string&)>& then) {
    const ProposalStyle style{.paper = chosenOptions(hidden).paper, .inFeet = planner_.display().inFeet};
    job_.start([plan = planner_.plan(), hidden](
                   const JobContext& context) { return proposalOf(*plan, {.context = context, .hidden = hidden}); },
               [this, plan = planner_.plan(), style, then](const Proposal& proposal) {
                   const auto pdf = proposalPdf(plan, proposal, style);
                   pdf ? then(*pdf) : report(pdf.error(), {});
               });
}

void ExportCommands::exportProposal() {
    const auto hidden = askForCover(Message::tr("Export the proposal"),
                                    Message::tr("These stand on its cover, and are saved with the design."));
    const QString path =
        !hidden ? QString()
                : askForFileToSave(window_, Message::tr("Export the proposal"),
                                   document_.displayName() + "-proposal.pdf", {{Message::tr("Proposal"), "pdf"}});
    if (hidden && mayWriteTo(path)) {
        withProposal(*hidden, [this, path](const std::string& pdf) { report(writeFile(pathOf(path), pdf), path); });
    }
}

void ExportCommands::exportEverything() {
    const auto hidden = askForCover(
        Message::tr("Export everything"),
        Message::tr("The proposal, the workbook, the installer's pack and the files for tools go into one new "
                    "folder. It is the customer's copy, so it shows no discounts."));
    const QString stem = fileNameFor(document_.displayName());
    const QString path =
        hidden ? askForNewFolder(window_, Message::tr("Choose where the folder goes"), stem) : QString();
    if (!hidden || path.isEmpty()) {
        return;
    }
    withProposal(*hidden,
                 [this, path, stem, plan = planner_.plan(), options = chosenOptions(*hidden)](const std::string& pdf) {
                     writePack(plan, options, {.stem = stem.toStdString(), .proposal = pdf}, path);
                 });
}

void ExportCommands::writePack(const PlanPtr& plan, const ExportOptions& options, const PackContents& pack,
                               const QString& path) {
    job_.start(
        [=](const JobContext& context) {
            ExportOptions own = options;
            own.context = context;
            return writeEverything(*plan, own, pack, pathOf(path));
        },
        [=, this](const Result<std::vector<FormatFailure>>& failures) {
            if (!failures || failures->empty()) {
                report(failures ? Status(Done()) : failures.error(), path);
            } else if (agreesToLeaveOut(window_, *failures, planner_.display())) {
                PackContents smaller = pack;
                for (const FormatFailure& failure : *failures) {
                    smaller.skipped.push_back(failure.id);
                }
                writePack(plan, options, smaller, path);
            }
        });
}

} // namespace fp::ui
