#include "core/report/plan_report.h"

#include "core/plan/names.h"
#include "core/report/summary.h"

#include <fmt/format.h>

namespace fp {
namespace {

std::string moneyColumn(Money money) {
    return fmt::format("{}.{:02}", Message::of(money.steps() / 100).render(), money.steps() % 100);
}

/// Appends one table for each fabric, and one for the lines that belong to no fabric.
void addBomTables(std::string& text, const Plan& plan, const Bom& bom, const char* title) {
    constexpr std::string_view columns = "  {:<30} {:>9} {:>7} {:>14}{} {:>17}  {}\n";
    const auto out = std::back_inserter(text);
    std::optional<FabricId> fabric;
    for (const BomLine& line : bom.lines) {
        if (fabric != line.fabric) {
            fabric = line.fabric;
            fmt::format_to(out, "\n{}: {}\n", title, line.fabric.valid() ? fabricNameOf(plan.design(), line) : "site");
            fmt::format_to(out, columns, "Part", "Quantity", "Spares", "Unit " + plan.currency(), ' ',
                           "Total " + plan.currency(), "Description");
        }
        fmt::format_to(out, columns, line.part.id, Message::of(line.quantity).render(),
                       Message::of(line.spares).render(), moneyColumn(line.unitPrice), line.placeholder ? '*' : ' ',
                       moneyColumn(line.total()), line.part.description.render());
    }
}

} // namespace

std::string planText(const Plan& plan) {
    std::string text = designTitle(plan.design()).render() + "\n";
    const auto out = std::back_inserter(text);
    for (const SummarySection& section : summarize(plan)) {
        fmt::format_to(out, "\n{}\n", section.title.render());
        for (const SummaryRow& row : section.rows) {
            fmt::format_to(out, "  {:<18} {}\n", row.label.render(), row.value.render(plan.formatOptions()));
        }
    }
    if (plan.growth) {
        addBomTables(text, plan, plan.growth->later, "Purchased later");
    }
    addBomTables(text, plan, plan.bom, "Bill of materials");
    const Message total =
        Message::tr("The total is %1, or %2 per endpoint.").with(plan.bom.total(), plan.costPerEndpoint());
    const char* footnoteMark = plan.bom.placeholders() > 0 ? "* " : "";
    fmt::format_to(out, "\n{}\n{}{}\n", total.render(plan.formatOptions()), footnoteMark, priceCaveat(plan).render());
    return text;
}

} // namespace fp
