#include "core/report/comparison_table.h"

#include "core/report/figure_text.h"
#include "core/report/summary.h"

#include <algorithm>

namespace fp {
namespace {

/// For a design that names no years of its own.
constexpr Count usualYears = 5;

class Tabulator {
public:
    Tabulator(std::span<const ComparedOption> options, const ComparedOption& first)
        : options_(options), first_(first) {}

    void section(Message title) { table.sections.push_back({std::move(title)}); }

    void words(Message label, const std::function<Message(const Plan&, FabricId)>& textFor) {
        const auto of = [&](const ComparedOption& option) {
            return textFor(*option.plan, option.plan->design().mainFabric());
        };
        add({std::move(label)}, [&](const ComparedOption& option) { return ComparisonCell{of(option)}; });
    }

    void ofThroughput(const Message& label, const std::function<Message(const RatedThroughput&)>& textFor) {
        add({ofMainFabric(label)},
            [&](const ComparedOption& option) { return ComparisonCell{textFor(option.rating.graph.throughput)}; });
    }

    bool severalFabrics() const {
        return any([](const ComparedOption& option) { return option.plan->sizing.fabrics.size() > 1; });
    }

    /// Names the fabric that a row or a section is of, where it could be taken for the whole plan's.
    Message ofMainFabric(const Message& label) const {
        if (!severalFabrics()) {
            return label;
        }
        if (any([&](const ComparedOption& option) { return option.rating.fabric != first_.rating.fabric; })) {
            return Message::tr("%1 (main fabric)").with(label);
        }
        return Message::plain("%1 (%2)").with(label, first_.rating.fabric);
    }

    void figures(std::initializer_list<Figure> all) {
        for (const Figure figure : all) {
            add({labelFor(figure), infoOf(figure).unit}, [&](const ComparedOption& option) {
                return numberCell(figure, textOf(figure, option.rating), valueOf(first_.rating, figure),
                                  valueOf(option.rating, figure));
            });
        }
    }

    void amounts(Message label, const std::function<Money(const ComparedOption&)>& amountOf,
                 std::optional<Category> category = std::nullopt) {
        add({std::move(label), FigureUnit::Amount, category}, [&](const ComparedOption& option) {
            const double amount = amountOf(option).units();
            return numberCell(Figure::Cost, textOf(Figure::Cost, amount), amountOf(first_).units(), amount);
        });
    }

    bool any(const std::function<bool(const ComparedOption&)>& test) const {
        return std::ranges::any_of(options_, [&](const ComparedOption& option) { return option.plan && test(option); });
    }

    ComparisonTable table;

private:
    Message labelFor(Figure figure) const {
        if (figure == Figure::SinglePoints) {
            return severalFabrics() ? Message::tr("%1 (all fabrics)").with(labelOf(figure)) : labelOf(figure);
        }
        return isOfOneFabric(figure) ? ofMainFabric(labelOf(figure)) : labelOf(figure);
    }

    static ComparisonCell numberCell(Figure like, Message text, double from, double to) {
        const FigureInfo& info = infoOf(like);
        const bool same = textOf(like, from).render() == textOf(like, to).render();
        return {std::move(text), to, same ? Message() : differenceText(info.unit, from, to),
                same ? std::nullopt : std::optional((to < from) == (info.better == Better::Less))};
    }

    void add(ComparisonRow row, const std::function<ComparisonCell(const ComparedOption&)>& cellOf) {
        const std::string first = cellOf(first_).text.render();
        for (const ComparedOption& option : options_) {
            const ComparisonCell& cell = row.cells.emplace_back(option.plan ? cellOf(option) : ComparisonCell());
            row.differs = row.differs || (option.plan && cell.text.render() != first);
        }
        table.sections.back().rows.push_back(std::move(row));
    }

    std::span<const ComparedOption> options_;
    const ComparedOption& first_;
};

void addCosts(Tabulator& rows, const Plan& first) {
    rows.section(Message::tr("Purchase"));
    for (const Category category : ByCategory<Money>::keys()) {
        if (rows.any([&](const ComparedOption& option) { return option.costs[category] != Money(); })) {
            rows.amounts(
                labelOf(category), [&](const ComparedOption& option) { return option.costs[category]; }, category);
        }
    }
    if (rows.any([](const ComparedOption& option) { return option.plan->growth.has_value(); })) {
        rows.amounts(Message::tr("Bought later"), [](const ComparedOption& option) {
            const auto& growth = option.plan->growth;
            return growth ? growth->later.total() : Money();
        });
    }
    const RunningCostSpec& running = first.design().quote.running;
    const Count years = running.years.value_or(usualYears);
    rows.section(Message::tr("Running cost"));
    rows.amounts(Message::tr("Energy a year"),
                 [](const ComparedOption& of) { return of.plan->runningCostOver(1).energy; });
    rows.amounts(Message::tr("Support a year"),
                 [](const ComparedOption& of) { return of.plan->runningCostOver(1).support; });
    rows.amounts(Message::tr("Purchase and %1 {1:year|years}").with(years),
                 [&](const ComparedOption& of) { return of.rating.cost + of.plan->runningCostOver(years).total(); });
    if (rows.any([](const ComparedOption& option) { return option.plan->bom.placeholders() > 0; })) {
        rows.table.notes.push_back(
            Message::tr("Some prices are placeholders, dated %1. They are not a quote.").with(first.pricesDated()));
    }
}

void addChoices(Tabulator& rows) {
    rows.section(rows.ofMainFabric(Message::tr("Design")));
    if (rows.severalFabrics()) {
        rows.words(Message::tr("Main fabric"),
                   [](const Plan& plan, FabricId id) { return Message::of(plan.design().fabrics[id].name); });
    }
    rows.words(Message::tr("Topology"),
               [](const Plan& plan, FabricId id) { return plan.sizing.fabrics[id].facts().title; });
    rows.words(Message::tr("Switch"),
               [](const Plan& plan, FabricId id) { return switchText(plan.catalog(), plan.design().fabrics[id]); });
    rows.words(Message::tr("Speed"),
               [](const Plan& plan, FabricId id) { return speedText(plan.design().fabrics[id]); });
    rows.words(Message::tr("Rails and planes"), [](const Plan& plan, FabricId id) {
        const FabricPlan& fabric = plan.sizing.fabrics[id];
        return (fabric.rails == 1      ? Message::tr("No rails, %2 {2:plane|planes}")
                : fabric.spec.railOnly ? Message::tr("%1 unjoined rails, %2 {2:plane|planes}")
                                       : Message::tr("%1 rails, %2 {2:plane|planes}"))
            .with(fabric.rails, fabric.planes);
    });
    rows.words(Message::tr("Placement"),
               [](const Plan& plan, FabricId id) { return labelOf(plan.sizing.fabrics[id].placement); });
    rows.words(Message::tr("Media"),
               [](const Plan& plan, FabricId id) { return labelOf(plan.design().fabrics[id].media); });
    rows.words(Message::tr("Subnet manager"), [](const Plan& plan, FabricId id) {
        const auto& management = plan.sizing.fabrics[id].management;
        return management ? labelOf(management->kind) : Message::tr("Not applicable");
    });
}

} // namespace

ComparisonTable comparisonTable(std::span<const ComparedOption> options, const RatingBasis& basis, Hidden hidden) {
    const auto first =
        std::ranges::find_if(options, [](const ComparedOption& option) { return option.plan != nullptr; });
    if (first == options.end()) {
        return {};
    }
    const bool priced = hidden != Hidden::Prices;
    Tabulator rows(options, *first);
    rows.section(Message::tr("In short"));
    if (priced) {
        rows.figures({Figure::Cost, Figure::CostPerEndpoint});
    }
    // Totals for different numbers of nodes must not be read as like for like.
    const bool sameNodes =
        !rows.any([&](const ComparedOption& option) { return option.rating.nodes != first->rating.nodes; });
    if (!sameNodes) {
        rows.figures({Figure::Nodes});
    }
    rows.figures({Figure::Delivered, Figure::Ratio, Figure::FabricPower});
    rows.section(Message::tr("Performance"));
    rows.figures({Figure::Throughput});
    if (!basis.pattern) {
        rows.ofThroughput(Message::tr("Limited by"), limitText);
    }
    if (!basis.routing) {
        rows.ofThroughput(Message::tr("Routing"), [](const RatedThroughput& rated) { return labelOf(rated.routing); });
    }
    rows.figures({Figure::Bisection, Figure::MaxHops, Figure::Latency, Figure::SinglePoints});
    rows.section(Message::tr("Size"));
    if (sameNodes) {
        rows.figures({Figure::Nodes});
    }
    rows.figures({Figure::Endpoints, Figure::Switches, Figure::Cables, Figure::Racks});
    if (priced) {
        addCosts(rows, *first->plan);
    }
    addChoices(rows);
    std::vector<Message>& notes = rows.table.notes;
    notes.push_back(Message::tr("Throughput is a ceiling from link loads. %1").with(basisText(basis)));
    if (basis.pattern == Pattern::Uniform && rows.any([](const ComparedOption& option) {
            return option.plan->sizing.fabrics[option.plan->design().mainFabric()].family != families().data();
        })) {
        notes.push_back(
            Message::tr("Uniform traffic flatters every family but the fat-tree. The bisection shows the difference."));
    }
    if (rows.any([](const ComparedOption& option) { return option.plan->growth.has_value(); })) {
        notes.push_back(Message::tr("Costs and counts are today's, and performance is that of the final size."));
    }
    if (rows.severalFabrics()) {
        notes.push_back(Message::tr("A row that names no fabric is of all fabrics. The cost per endpoint is the total "
                                    "cost over the main fabric's endpoints."));
    }
    if (rows.any([](const ComparedOption& option) {
            return option.plan->sizing.fabrics[option.plan->design().mainFabric()].spec.railOnly;
        })) {
        notes.push_back(
            Message::tr("Unjoined rails are rated within one rail. Traffic between rails must cross a node."));
    }
    for (const ComparedOption& option : options) {
        for (const Finding& finding : option.plan ? option.plan->findings : std::vector<Finding>()) {
            if (concernsTheCustomer(finding)) {
                notes.push_back(Message::plain("%1: %2").with(option.name, finding.message));
            }
        }
    }
    return std::move(rows.table);
}

std::string comparisonText(std::span<const ComparedOption> options, const RatingBasis& basis,
                           const FormatOptions& formatOptions) {
    const ComparisonTable table = comparisonTable(options, basis, Hidden::Nothing);
    const std::string alignment = "l" + std::string(options.size(), 'r');
    ReportSection whole{.title = Message::tr("Options compared"),
                        .alignment = alignment,
                        .headings = {Message()},
                        .notes = table.notes};
    for (const ComparedOption& option : options) {
        whole.headings.push_back(Message::of(option.name));
    }
    for (const ComparisonSection& section : table.sections) {
        whole.rows.push_back({{section.title}});
        for (const ComparisonRow& row : section.rows) {
            std::vector<Message>& cells = whole.rows.emplace_back().cells;
            cells.push_back(Message::plain(row.differs ? "* %1" : "  %1").with(row.label));
            for (const ComparisonCell& cell : row.cells) {
                cells.push_back(cell.difference.empty() ? cell.text
                                                        : Message::plain("%1 (%2)").with(cell.text, cell.difference));
            }
        }
    }
    whole.notes.insert(whole.notes.begin(), Message::tr("* The options differ. Changes are against the first."));
    return reportText({whole}, formatOptions).substr(1);
}

} // namespace fp
