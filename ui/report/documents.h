#pragma once

#include "core/export/formats.h"
#include "core/report/proposal.h"
#include "ui/drawing/drawing.h"

/// These exports consist of many pages or files. They are not in `core`, because they need Qt Gui.
namespace fp::ui {

/// Writes a label for each cable end, laid out for Avery L7160 (A4) or 5160 (Letter) sheets.
Status writeLabelsPdf(const Plan& plan, const ExportOptions& options, const std::filesystem::path& path);

/// Returns the formats of `exportFormats` and the PDF of cable labels. All of them can be written off the UI thread.
std::span<const ExportFormat> fileFormats();

struct ProposalStyle {
    Paper paper = Paper::A4;
    bool inFeet = false;
};

/// Returns the bytes of the PDF. Amounts are in the plan's currency, and the proposal itself says whether it has
/// prices. Its charts are widgets, so this function is for the UI thread only.
Result<std::string> proposalPdf(const PlanPtr& plan, const Proposal& proposal, const ProposalStyle& style);

/// Tells `writeEverything` what to put into its folder.
struct PackContents {
    std::string stem;                 ///< Every file name starts with this.
    std::string proposal;             ///< These are the bytes of the proposal PDF.
    std::vector<std::string> skipped; ///< The formats with these ids are left out.
};

struct FormatFailure {
    std::string id;
    Message reason;
};

/// Writes the proposal and every format that applies to the plan into `folder`. If any formats fail, it returns their
/// failures and leaves the folder unchanged.
Result<std::vector<FormatFailure>> writeEverything(const Plan& plan, const ExportOptions& options,
                                                   const PackContents& pack, const std::filesystem::path& folder);

} // namespace fp::ui
