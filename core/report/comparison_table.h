#pragma once

#include "core/report/hidden.h"
#include "core/report/report.h"
#include "core/search/comparison.h"
#include "core/search/figures.h"

/// The one table of a comparison, which the window paints, the workbook holds and the command line prints.
namespace fp {

struct ComparisonCell {
    Message text;
    std::optional<double> value;
    Message difference; ///< From the first option that can be built.
    std::optional<bool> better;
};

struct ComparisonRow {
    Message label;
    std::optional<FigureUnit> unit; ///< None for a row of words.
    std::optional<Category> category;
    std::vector<ComparisonCell> cells; ///< Empty ones for an option that cannot be built.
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

ComparisonTable comparisonTable(std::span<const ComparedOption> options, const RatingBasis& basis, Hidden hidden);

std::string comparisonText(std::span<const ComparedOption> options, const RatingBasis& basis,
                           const FormatOptions& formatOptions);

} // namespace fp
