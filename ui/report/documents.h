#pragma once

#include "core/export/formats.h"
#include "core/report/proposal.h"
#include "ui/drawing/drawing.h"

/// The exports of many pages or files, which need Qt.
namespace fp::ui {

Status writeLabelsPdf(const Plan& plan, const ExportOptions& options, const std::filesystem::path& path);

/// Those of `exportFormats`, and the labels. All can be written off the UI thread.
std::span<const ExportFormat> fileFormats();
/// Returns true if the format has content only for a design that grows to a final size.
bool needsGrowth(const ExportFormat& format);
/// Returns true if the format is a price list for a supplier to fill in.
bool isBlankPriceList(const ExportFormat& format);

struct ProposalStyle {
    Paper paper = Paper::A4;
    bool inFeet = false;
};

/// Returns the bytes of the PDF. Amounts are in the plan's currency, and the proposal itself says whether it has
/// prices. Its charts are widgets, so this function is for the UI thread only.
Result<std::string> proposalPdf(const PlanPtr& plan, const Proposal& proposal, const ProposalStyle& style);

/// What goes into the folder of `writeEverything`, beside the formats.
struct PackContents {
    std::string stem;                 ///< The files are named after it.
    std::string proposal;             ///< The bytes of its PDF.
    std::vector<std::string> skipped; ///< The ids of formats to leave out.
};

struct FormatFailure {
    std::string id;
    Message reason;
};

/// Writes every format that applies, and the proposal. If any format fails, it gives each of those and changes nothing.
Result<std::vector<FormatFailure>> writeEverything(const Plan& plan, const ExportOptions& options,
                                                   const PackContents& pack, const std::filesystem::path& folder);

} // namespace fp::ui
