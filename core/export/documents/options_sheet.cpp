#include "core/export/documents/options_sheet.h"

#include "core/report/comparison_table.h"

#include <fmt/format.h>

#include <algorithm>

namespace fp {
namespace {

using Look = CellStyle::Look;
using Content = CellStyle::Content;

constexpr double labelLetters = 34;
constexpr double optionLetters = 25;

Message withUnit(const ComparisonRow& row) {
    return row.unit == FigureUnit::Kilowatts     ? Message::tr("%1 (kW)").with(row.label)
           : row.unit == FigureUnit::Gigabits    ? Message::tr("%1 (Gb/s)").with(row.label)
           : row.unit == FigureUnit::Nanoseconds ? Message::tr("%1 (ns)").with(row.label)
                                                 : row.label;
}

Content contentOf(std::optional<FigureUnit> unit) {
    return unit == FigureUnit::Amount      ? Content::Amount
           : unit == FigureUnit::Ratio     ? Content::Ratio
           : unit == FigureUnit::Share     ? Content::Share
           : unit == FigureUnit::Kilowatts ? Content::Tenths
                                           : Content::Whole;
}

class OptionsSheet {
public:
    OptionsSheet(XlsxBook& book, const ExportOptions& options, std::span<const ComparedOption> compared)
        : book_(book), formatOptions_(options.formatOptions), compared_(compared),
          name_(Message::tr("Options").render(formatOptions_)) {
        std::vector<double> widths(compared.size() + 1, optionLetters);
        widths[0] = labelLetters;
        sheet_ = book.addSheet(name_, widths);
    }

    void write(const ComparisonTable& table, const std::string& current) {
        book_.text(sheet_, {0, 0}, "", {Look::Heading});
        Count lines = 1;
        for (const ComparedOption& option : compared_) {
            book_.text(sheet_, {0, 1 + (&option - compared_.data())}, option.name,
                       {Look::Heading, Content::RightWrapped});
            lines = std::max(lines, linesOf(option.name));
        }
        book_.setLines(sheet_, 0, lines);
        book_.repeatHeader(sheet_);
        if (constexpr Count maxUpright = 4; lastColumn() <= maxUpright) {
            worksheet_set_portrait(sheet_);
        }
        for (const ComparisonSection& section : table.sections) {
            for (Count column = 0; column <= lastColumn(); ++column) {
                book_.text(sheet_, {row_, column}, column == 0 ? section.title.render(formatOptions_) : "",
                           {Look::Band});
            }
            ++row_;
            std::ranges::for_each(section.rows, [this](const ComparisonRow& row) { writeRow(row); });
        }
        ++row_;
        note(Message::tr("Rows in bold differ between the options. The other sheets are of the option \"%1\".")
                 .with(current));
        for (const ComparedOption& option : compared_) {
            if (!option.plan) {
                note(Message::tr("%1 cannot be built: %2").with(option.name, option.problem));
            }
        }
        std::ranges::for_each(table.notes, [this](const Message& text) { note(text); });
        addChart();
    }

private:
    Count lastColumn() const { return std::ssize(compared_); }
    static Count linesOf(const std::string& text) {
        return ceilDiv(std::ssize(text), static_cast<Count>(optionLetters) - 2);
    }

    void writeRow(const ComparisonRow& row) {
        const Look look = row.differs ? Look::Strong : Look::Plain;
        book_.text(sheet_, {row_, 0}, withUnit(row).render(formatOptions_), {look});
        Count lines = 1;
        for (const ComparisonCell& cell : row.cells) {
            const Cell at{row_, 1 + (&cell - row.cells.data())};
            if (cell.value) {
                book_.number(sheet_, at, *cell.value, {look, contentOf(row.unit)});
            } else {
                book_.text(sheet_, at, cell.text.render(formatOptions_), {look, Content::RightWrapped});
                lines = std::max(lines, linesOf(cell.text.render(formatOptions_)));
            }
        }
        if (lines > 1) {
            book_.setLines(sheet_, row_, lines);
        }
        if (row.category) {
            categoryRows_.push_back(static_cast<lxw_row_t>(row_));
        }
        ++row_;
    }

    void note(const Message& message) {
        const std::string text = message.render(formatOptions_);
        const auto letters = static_cast<Count>(labelLetters + (optionLetters * static_cast<double>(lastColumn())));
        book_.paragraph(sheet_, {row_++, 0}, lastColumn(), text, {Look::Muted}, ceilDiv(std::ssize(text), letters));
    }

    void addChart() {
        constexpr auto colors =
            std::to_array<lxw_color_t>({0x1F4E86, 0x8FB0D3, 0x6B5BB8, 0x44AA99, 0xDDCC77, 0x7C8696, 0x882255, 0x999933,
                                        0xCC6677, 0x117733, 0x8C5A2B, 0x5FA8D3});
        if (categoryRows_.empty()) {
            return;
        }
        const auto last = static_cast<lxw_col_t>(lastColumn());
        lxw_chart* chart = book_.addChart(LXW_CHART_BAR_STACKED);
        for (const lxw_row_t row : categoryRows_) {
            lxw_chart_series* series = chart_add_series(chart, nullptr, nullptr);
            chart_series_set_name_range(series, name_.c_str(), row, 0);
            chart_series_set_categories(series, name_.c_str(), 0, 1, 0, last);
            chart_series_set_values(series, name_.c_str(), row, 1, row, last);
            lxw_chart_fill fill{.color = colors[(row - categoryRows_.front()) % colors.size()]};
            chart_series_set_fill(series, &fill);
        }
        chart_set_series_gap(chart, 60);
        chart_axis_set_reverse(chart->y_axis);
        chart_axis_set_num_format(chart->x_axis,
                                  fmt::format(R"([>=1000000]{0}0.0,,"M";[>=1000]{0}0,"k";{0}0)", book_.sign()).c_str());
        chart_legend_set_position(chart, LXW_CHART_LEGEND_BOTTOM);
        chart_title_off(chart);
        lxw_chart_line noBorder{.none = LXW_TRUE};
        chart_chartarea_set_line(chart, &noBorder);
        lxw_chart_options place{.x_scale = 1.25, .y_scale = 0.5 + (0.12 * static_cast<double>(last))};
        book_.check(worksheet_insert_chart_opt(sheet_, static_cast<lxw_row_t>(row_ + 1), 0, chart, &place));
    }

    XlsxBook& book_;
    const FormatOptions& formatOptions_;
    std::span<const ComparedOption> compared_;
    std::string name_;
    lxw_worksheet* sheet_ = nullptr;
    Count row_ = 1;
    std::vector<lxw_row_t> categoryRows_;
};

} // namespace

void addOptionsSheet(XlsxBook& book, const Plan& plan, const ExportOptions& options) {
    const Design& design = plan.design();
    if (design.options.size() < 2 || options.fabric.valid()) {
        return;
    }
    const std::vector<ComparedOption> compared = compare(eachOptionOf(design), plan.catalog(), {}, options.context);
    OptionsSheet(book, options, compared)
        .write(comparisonTable(compared, {}, options.hidden), design.options[design.currentOption].name);
}

} // namespace fp
