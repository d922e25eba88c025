#include "app/cli/commands.h"
#include "app/cli/designs.h"
#include "app/cli/surroundings.h"
#include "core/export/formats.h"
#include "core/io/files.h"
#include "core/support/lookup.h"
#include "ui/drawing/floor_drawing.h"
#include "ui/drawing/rack_drawing.h"
#include "ui/drawing/topology_drawing.h"
#include "ui/report/documents.h"
#include "ui/report/picture_formats.h"
#include "ui/support/display.h"
#include "ui/support/language.h"

namespace fp::cli {
namespace {

enum class PictureView : std::uint8_t { Floor, Racks, Topology, Cost };

/// Returns the view that --view names, or else the one that the other options imply.
Result<PictureView> pictureViewOf(const ExportArguments& arguments, FabricId fabric) {
    if (!arguments.view) {
        if (fabric.valid()) {
            return PictureView::Topology;
        }
        return arguments.row ? PictureView::Racks : PictureView::Floor;
    }
    // The names are in the order of PictureView.
    const std::vector<std::string> names = {"floor", "racks", "topology", "cost"};
    const auto name = std::ranges::find(names, normalizedKey(*arguments.view));
    if (name == names.end()) {
        return Message::plain("--view: %1").with(notOneOf(*arguments.view, names));
    }
    return static_cast<PictureView>(name - names.begin());
}

Result<ui::Picture> pictureFor(const ui::PlanPtr& plan, const ExportArguments& arguments, FabricId fabric,
                               const ui::Display& display) {
    const Result<PictureView> named = pictureViewOf(arguments, fabric);
    if (!named) {
        return named.error();
    }
    const PictureView view = *named;
    if (fabric.valid() && view != PictureView::Topology && plan->sizing.fabrics.size() > 1) {
        return Message::tr("--fabric applies to the topology view only: the others show all fabrics.");
    }
    if (arguments.row && view != PictureView::Racks) {
        return Message::tr("--row applies to the racks view only.");
    }
    if (view == PictureView::Floor) {
        return ui::pictureOf(*plan, ui::floorDrawing(plan), display);
    }
    if (view == PictureView::Topology) {
        return ui::pictureOf(*plan, ui::topologyDrawing(plan, fabric.valid() ? fabric : FabricId(0), std::nullopt),
                             display);
    }
    if (view == PictureView::Cost && arguments.hidden == Hidden::Prices) {
        return Message::tr("The cost view is all prices, which --hide leaves out.");
    }
    if (view == PictureView::Cost) {
        return ui::costPicture(*plan, costCurve(plan->design(), builtInCatalog()), display);
    }
    const Count row = arguments.row.value_or(ui::busiestRow(*plan));
    if (row < 1 || row > plan->layout.rows) {
        return Message::tr("--row is %1, but the rows run from 1 to %2.").with(row, plan->layout.rows);
    }
    return ui::pictureOf(*plan, ui::rackDrawing(plan, row, true), display);
}

constexpr std::string_view proposalId = "pdf";
constexpr std::string_view everythingId = "all";

Status writeWithProposal(const ui::PlanPtr& plan, const ExportArguments& arguments, const ExportOptions& options) {
    if (options.fabric.valid() && plan->sizing.fabrics.size() > 1) {
        return Message::tr("--fabric does not apply to the proposal, which is of the whole design.");
    }
    const Proposal proposal = proposalOf(*plan, options);
    const auto pdf = options.context.stop.stop_requested() ? exportCanceled()
                                                           : ui::proposalPdf(plan, proposal, {.paper = options.paper});
    if (!pdf || sameKeyword(arguments.format, proposalId)) {
        return pdf ? writeFile(arguments.output, *pdf) : pdf.error();
    }
    const ui::PackContents pack{.stem = pathText(std::filesystem::path(arguments.design).stem()),
                                .proposal = *pdf,
                                .skipped = arguments.skipped};
    const auto failures = ui::writeEverything(*plan, options, pack, arguments.output);
    if (!failures) {
        return failures.error();
    }
    if (failures->empty()) {
        return Done();
    }
    std::string ids;
    for (const ui::FormatFailure& failure : *failures) {
        complain(failure.reason);
        ids += (ids.empty() ? "" : ",") + failure.id;
    }
    return Message::tr("Nothing was changed. To export the other formats only, add --skip %1.").with(ids);
}

Status write(const ui::PlanPtr& plan, const ExportArguments& arguments, FabricId fabric) {
    ExportOptions options{.fabric = fabric,
                          .csv = arguments.csv,
                          .context = interruptible(),
                          .hidden = arguments.hidden,
                          .paper = arguments.paper,
                          .output = outputRulesFor(arguments, arguments.overwrite)};
    const ui::Language* language = findById(ui::languages(), arguments.language);
    if (language == nullptr) {
        return Message::plain("--language: %1").with(notOneOf(arguments.language, idsOf(ui::languages())));
    }
    if (const ExportFormat* table = findById(exportFormats(), arguments.format);
        table != nullptr && language == ui::languages().data()) {
        return table->write(*plan, options, arguments.output);
    }
    const Headless headless;
    ui::setLanguage(language->id);
    const ui::Display display{.currency = plan->currency(), .hidden = arguments.hidden};
    options.formatOptions = display.formatOptions();
    if (const ExportFormat* pages = findById(ui::fileFormats(), arguments.format)) {
        return pages->write(*plan, options, arguments.output);
    }
    if (const ui::PictureFormat* format = findById(ui::pictureFormats(), arguments.format)) {
        const auto picture = pictureFor(plan, arguments, fabric, display);
        return picture ? ui::savePicture(*picture, *format, arguments.output) : picture.error();
    }
    return writeWithProposal(plan, arguments, options);
}

} // namespace

std::vector<std::string> exportFormatIds() {
    std::vector<std::string> ids = idsOf(ui::fileFormats());
    ids.insert(ids.end(), {std::string(proposalId), std::string(everythingId)});
    std::ranges::copy(idsOf(ui::pictureFormats()), std::back_inserter(ids));
    return ids;
}

ExitStatus runExport(const ExportArguments& arguments) {
    if (std::ranges::none_of(exportFormatIds(),
                             [&](const std::string& id) { return sameKeyword(id, arguments.format); })) {
        return complain(Message::plain("--format: %1").with(notOneOf(arguments.format, exportFormatIds())));
    }
    if (findById(ui::pictureFormats(), arguments.format) == nullptr && (arguments.view || arguments.row)) {
        return complain(Message::tr("--view and --row apply to pictures only."));
    }
    if (!arguments.skipped.empty() && !sameKeyword(arguments.format, everythingId)) {
        return complain(Message::tr("--skip applies to --format all only."));
    }
    const std::vector<std::string> skippable = idsOf(ui::fileFormats());
    for (const std::string& id : arguments.skipped) {
        if (std::ranges::count(skippable, id) == 0) {
            return complain(Message::plain("--skip: %1").with(notOneOf(id, skippable)));
        }
    }
    if (const auto problem = problemWithOutput({arguments.design, arguments.prices.file}, arguments.output)) {
        return complain(*problem);
    }
    Planned planned = planFile(arguments);
    printFindings(planned, arguments.design, false);
    if (!planned.plan) {
        return planned.status;
    }
    const auto fabric = fabricNamed(planned.plan->design(), arguments.fabric);
    if (!fabric) {
        return complain(fabric.error());
    }
    const Status written = write(std::make_shared<const Plan>(std::move(*planned.plan)), arguments, *fabric);
    return written ? ExitStatus::Done : complain(written.error());
}

} // namespace fp::cli
