#include "core/export/documents/workbook.h"

#include "core/export/documents/bandwidth_sheet.h"
#include "core/export/documents/bom_sheet.h"
#include "core/export/documents/installer_sheets.h"
#include "core/export/documents/options_sheet.h"
#include "core/plan/link_details.h"
#include "core/plan/names.h"
#include "core/report/summary.h"
#include "core/support/text.h"
#include "core/support/version.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace fp {
namespace {

using Look = CellStyle::Look;
using Content = CellStyle::Content;

constexpr Count summaryLastColumn = 3;
constexpr Count lettersPerLine = 78;

class WorkbookWriter {
public:
    WorkbookWriter(const Plan& plan, ExportOptions options)
        : plan_(plan), options_(std::move(options)),
          book_(toDisplayString(designTitle(plan.design())), plan.currency()),
          summaryName_(toDisplayString(Message::tr("Summary"))),
          summary_(book_.addSheet(summaryName_, {24, 20, 10, 52})) {
        options_.formatOptions.currency = plan.currency();
        options_.formatOptions.hidesMoney = !priced();
    }

    Status write(const std::filesystem::path& path) {
        addOptionsSheet(book_, plan_, options_);
        sums_ = addBomSheet(book_, Message::tr("Bill of materials"), plan_, plan_.bom, options_);
        if (plan_.growth) {
            addBomSheet(book_, Message::tr("Bought later"), plan_, plan_.growth->later, options_);
        }
        writeMoves();
        writeRacks();
        addBandwidthSheet(book_, plan_, options_);
        addPointToPointSheet(book_, plan_, options_);
        writeSummary();
        return options_.context.stop.stop_requested() ? exportCanceled() : book_.saveAs(path);
    }

private:
    std::string toDisplayString(const Message& message) const { return message.render(options_.formatOptions); }
    bool priced() const { return options_.hidden != Hidden::Prices; }

    void writeMoves() {
        if (!plan_.growth || plan_.growth->moves.empty() || std::ssize(plan_.growth->moves) >= LXW_ROW_MAX) {
            return;
        }
        lxw_worksheet* sheet = book_.addSheet(toDisplayString(Message::tr("Links that move")), {28, 7, 28, 7, 34, 34});
        Cell cell;
        for (const Message& heading :
             {Message::tr("From"), Message::tr("Port"), Message::tr("To"), Message::tr("Port"),
              Message::tr("The first port later leads to"), Message::tr("The second port later leads to")}) {
            book_.text(sheet, {0, cell.column++}, toDisplayString(heading), {Look::Heading});
        }
        book_.repeatHeader(sheet);
        for (const Growth::Move& move : plan_.growth->moves) {
            const Link& link = plan_.wiring.links[move.link];
            cell = {cell.row + 1, 0};
            for (const std::string& text :
                 {deviceName(plan_, link.a), portName(link, LinkEnd::A), deviceName(plan_, link.b),
                  portName(link, LinkEnd::B), fmt::format("{}, {}", move.a.device, move.a.port),
                  fmt::format("{}, {}", move.b.device, move.b.port)}) {
                book_.text(sheet, {cell.row, cell.column++}, text);
            }
        }
    }

    void writeRacks() {
        const Layout& layout = plan_.layout;
        if (layout.racks.size() >= LXW_ROW_MAX) {
            book_.text(summary_, {2, 0},
                       toDisplayString(Message::tr("There are too many racks for a sheet. Export them as CSV.")),
                       {Look::Muted});
            return;
        }
        lxw_worksheet* sheet =
            book_.addSheet(toDisplayString(Message::tr("Racks")), {10, 28, 7, 7, 11, 11, 12, 12, 12});
        Count column = 0;
        for (const Message& heading :
             {Message::tr("Rack"), Message::tr("Type"), Message::tr("Row"), Message::tr("Slot"),
              Message::tr("Units used"), Message::tr("Units free"), Message::tr("Power (kW)"),
              Message::tr("Limit (kW)"), Message::tr("Weight (kg)")}) {
            book_.text(sheet, {0, column}, toDisplayString(heading),
                       {Look::Heading, column < 2 ? Content::Text : Content::RightText});
            ++column;
        }
        book_.repeatHeader(sheet);
        for (const RackId id : layout.racks.ids()) {
            const Rack& rack = layout.racks[id];
            const RackSpec& type = layout.typeOf(id);
            Cell cell{id.index() + 1, 1};
            book_.text(sheet, {cell.row, 0}, rackName(rack));
            book_.text(sheet, cell, rack.later ? toDisplayString(Message::tr("%1, later").with(type.name)) : type.name);
            for (const double value :
                 {static_cast<double>(rack.row), static_cast<double>(rack.slot), rack.used.units(),
                  (type.usable() - rack.used).units(), std::round(plan_.rackPower[id].units() * 10) / 10,
                  type.powerLimit.units(), std::round(plan_.weightOf(id).units())}) {
                ++cell.column;
                book_.number(sheet, cell, value, {.content = Content::Decimal});
            }
        }
    }

    void heading(const Message& title) {
        ++row_;
        for (Count column = 0; column <= summaryLastColumn; ++column) {
            book_.text(summary_, {row_, column}, column == 0 ? toDisplayString(title) : "", {Look::Heading});
        }
        ++row_;
    }

    void entry(const Message& label, const Message& value) {
        const std::string text = toDisplayString(value);
        book_.text(summary_, {row_, 0}, toDisplayString(label), {Look::Muted, Content::Wrapped});
        book_.paragraph(summary_, {row_++, 1}, summaryLastColumn, text, {}, ceilDiv(std::ssize(text), lettersPerLine));
    }

    void writeSummary() {
        book_.paragraph(summary_, {0, 0}, summaryLastColumn, toDisplayString(designTitle(plan_.design())),
                        {Look::Title}, 2 * ceilDiv(std::ssize(toDisplayString(designTitle(plan_.design()))), 56));
        book_.text(summary_, {1, 0},
                   toDisplayString(
                       options_.fabric.valid()
                           ? Message::tr("The fabric %2 only, planned with Fabricplan %1")
                                 .with(programVersion(), plan_.design().fabrics[options_.fabric].name)
                           : Message::tr("Cluster interconnect, planned with Fabricplan %1").with(programVersion())),
                   {Look::Muted});
        row_ = 2;
        if (priced()) {
            book_.paragraph(summary_, {3, 0}, summaryLastColumn, toDisplayString(priceCaveat(plan_)), {Look::Caveat},
                            2);
            row_ = 4;
            writeCosts();
        }
        for (const SummarySection& section : summarize(plan_)) {
            // The money of the other sections is that of all fabrics.
            const auto shown = [&](const SummaryRow& row) {
                return (!row.aboutMoney || (priced() && options_.includes(section.fabric))) &&
                       (!row.forPlanner || options_.hidden == Hidden::Nothing);
            };
            if ((section.fabric.valid() && !options_.includes(section.fabric)) ||
                std::ranges::none_of(section.rows, shown)) {
                continue;
            }
            heading(section.title);
            for (const SummaryRow& row : section.rows) {
                if (shown(row)) {
                    entry(row.label, row.value);
                }
            }
        }
        // Notes are advice to the planner, but a warning is something that the buyer should know too.
        const auto isOpen = [&](const Finding& finding) {
            return options_.hidden == Hidden::Nothing ? finding.severity == Severity::Warning
                                                      : concernsTheCustomer(finding);
        };
        if (std::ranges::any_of(plan_.findings, isOpen)) {
            heading(Message::tr("Open points"));
        }
        for (const Finding& finding : plan_.findings) {
            if (isOpen(finding)) {
                entry(labelOf(finding.severity), finding.message);
            }
        }
    }

    void shareRow(const std::string& label, const SheetSum& sum) {
        book_.text(summary_, {row_, 0}, label);
        book_.formula(summary_, {row_, 1}, fmt::format("={}", fmt::join(sum.cells, "+")), sum.value.units(),
                      {.content = Content::Amount});
        book_.formula(summary_, {row_, 2},
                      fmt::format("=IF({1}=0,0,{0}/{1})", Cell{row_, 1}.name(), sums_.total.cells.front()),
                      share(sum.value, sums_.total.value), {Look::Muted, Content::Share});
        ++row_;
    }

    void writeCosts() {
        constexpr Count chartRows = 11;
        heading(Message::tr("Cost, %1").with(plan_.currency()));
        const Count first = row_;
        const Money total = sums_.total.value;
        const std::string totalCell = sums_.total.cells.front();
        for (const Category category : ByCategory<Money>::keys()) {
            if (!sums_.byCategory[category].cells.empty()) {
                shareRow(toDisplayString(labelOf(category)), sums_.byCategory[category]);
            }
        }
        addChart(first, row_ - 1);
        const Count endpoints =
            options_.fabric.valid() ? plan_.design().hostPorts(options_.fabric) : plan_.design().endpoints();
        const Cell totalHere{row_, 1};
        book_.text(summary_, {row_, 0}, toDisplayString(Message::tr("Total")), {Look::Total});
        book_.formula(summary_, totalHere, "=" + totalCell, total.units(), {Look::Total, Content::Amount});
        book_.text(summary_, {row_, 2}, "", {Look::Total});
        book_.text(
            summary_, {row_ + 2, 0},
            toDisplayString(
                plan_.sizing.fabrics.size() > 1 && !options_.fabric.valid()
                    ? Message::tr("Endpoints on %1").with(plan_.design().fabrics[plan_.design().mainFabric()].name)
                    : Message::tr("Endpoints")),
            {Look::Muted});
        book_.number(summary_, {row_ + 2, 1}, static_cast<double>(endpoints), {.content = Content::Whole});
        book_.text(summary_, {row_ + 3, 0}, toDisplayString(Message::tr("Cost per endpoint")), {Look::Muted});
        book_.formula(summary_, {row_ + 3, 1}, fmt::format("={}/{}", totalHere.name(), Cell{row_ + 2, 1}.name()),
                      total.units() / static_cast<double>(endpoints), {.content = Content::Amount});
        row_ = std::max(row_ + 4, first + chartRows);
        if (!sums_.byFabric.empty()) {
            heading(Message::tr("Cost by fabric"));
        }
        for (const auto& [fabric, sum] : sums_.byFabric) {
            shareRow(fabric.valid() ? plan_.design().fabrics[fabric].name
                                    : toDisplayString(Message::tr("Racks and services")),
                     sum);
        }
    }

    void addChart(Count firstRow, Count lastRow) {
        const auto first = static_cast<lxw_row_t>(firstRow);
        const auto last = static_cast<lxw_row_t>(lastRow);
        lxw_chart* chart = book_.addChart(LXW_CHART_BAR);
        lxw_chart_series* series = chart_add_series(chart, nullptr, nullptr);
        chart_series_set_categories(series, summaryName_.c_str(), first, 0, last, 0);
        chart_series_set_values(series, summaryName_.c_str(), first, 1, last, 1);
        lxw_chart_fill fill{.color = 0x0072B2};
        chart_series_set_fill(series, &fill);
        chart_series_set_labels(series);
        chart_series_set_labels_num_format(
            series, fmt::format(R"([>=1000000]{0}0.0,,"M";[>=1000]{0}0,"k";{0}0)", book_.sign()).c_str());
        chart_set_series_gap(chart, 60);
        chart_axis_set_reverse(chart->y_axis);
        chart_axis_off(chart->x_axis);
        chart_axis_major_gridlines_set_visible(chart->x_axis, LXW_FALSE);
        chart_legend_set_position(chart, LXW_CHART_LEGEND_NONE);
        chart_title_off(chart);
        lxw_chart_line noBorder{.none = LXW_TRUE};
        chart_chartarea_set_line(chart, &noBorder);
        lxw_chart_options place{.x_offset = 8, .y_offset = 4, .x_scale = 0.74, .y_scale = 0.72};
        book_.check(worksheet_insert_chart_opt(summary_, first, summaryLastColumn, chart, &place));
    }

    const Plan& plan_;
    ExportOptions options_;
    XlsxBook book_;
    std::string summaryName_;
    lxw_worksheet* summary_;
    BomSums sums_;
    Count row_ = 0;
};

} // namespace

Status writeWorkbook(const Plan& plan, const ExportOptions& options, const std::filesystem::path& path) {
    return WorkbookWriter(plan, options).write(path);
}

} // namespace fp
