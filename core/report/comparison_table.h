#pragma once

#include "core/report/hidden.h"
#include "core/report/report.h"
#include "core/search/comparison.h"
#include "core/search/figures.h"

/// The window, the workbook and the command line all show a comparison from this one table.
namespace fp {

struct ComparisonCell {
    Message text;
    std::optional<double> value;
    Message difference;         ///< It is measured against the first option that can be built.
    std::optional<bool> better; ///< It is unset if there is no difference.
};

struct ComparisonRow {
    Message label;
    std::optional<FigureUnit> unit; ///< It is unset for a row of text.
    std::optional<Category> category;
    std::vector<ComparisonCell> cells; ///< An option that cannot be built has an empty cell.
    bool differs = false;
};

struct ComparisonSection {
    Message title;
    std::vector<ComparisonRow> rows;
};

struct ComparisonTable {
    std::vector<ComparisonSection> sections;
    std::vector<Message> notes;
};

/// Returns an empty table if none of the options can be built.
ComparisonTable comparisonTable(std::span<const ComparedOption> options, const RatingBasis& basis, Hidden hidden);

/// Renders the table as plain text, with an asterisk before each row in which the options differ.
std::string comparisonText(std::span<const ComparedOption> options, const RatingBasis& basis,
                           const FormatOptions& formatOptions);

} // namespace fp
