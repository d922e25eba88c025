#include "ui/views/analysis/simulation_study.h"

#include "core/report/simulation_report.h"
#include "core/simulation/scale_model.h"

namespace fp::ui {
namespace {

struct Trial {
    Message name;
    PlanPtr plan;
    Testbed bed;
};

class Bench {
public:
    Bench(const SimulationStudy& study, const JobContext& context) : study_(study), context_(context) {
        const Subject& subject = study.subject;
        if (study.options.empty()) {
            add({}, subject.plan, subject.fabric);
        }
        for (const NamedDesign& option : study.options) {
            auto plan = makePlan(option.design, *subject.catalog, {context.stop});
            if (!plan) {
                preface_.push_back({Message::of(option.name), plan.error().message});
                continue;
            }
            const std::string& wanted = subject.plan->design().fabrics[subject.fabric].name;
            FabricId fabric = plan->design().mainFabric();
            for (const FabricId id : plan->design().fabrics.ids()) {
                fabric = plan->design().fabrics[id].name == wanted ? id : fabric;
            }
            const std::string taken = plan->design().fabrics[fabric].name;
            add(taken == wanted ? option.name : option.name + " (" + taken + ")",
                std::make_shared<const Plan>(std::move(*plan)), fabric);
        }
        drawFirstCycle();
    }

    std::vector<const Testbed*> beds() const {
        std::vector<const Testbed*> all;
        std::ranges::transform(trials_, std::back_inserter(all), [](const Trial& trial) { return &trial.bed; });
        return all;
    }

    PageContent contentOf(std::span<const LoadCurve> curves) const {
        PageContent content = drawing_;
        content.report = preface_;
        if (trials_.empty()) {
            return content;
        }
        content.plots = {plotOf(curves)};
        const bool several = !trials_.front().name.empty();
        if (several) {
            content.report.push_back(summaryOf(curves));
        }
        for (std::size_t index = 0; index < trials_.size(); ++index) {
            const Trial& trial = trials_[index];
            Report own = {loadReport(trial.bed, curves[index]), routerReport(trial.bed)};
            ReportSection deadlock = deadlockReport(trial.bed);
            if (trial.plan != study_.subject.plan && !deadlock.rows.empty()) {
                deadlock.rows.front().subject = {};
            }
            own.insert(own.begin() + (deadlock.rows.empty() ? 1 : 0), deadlock);
            for (ReportSection& section : own) {
                section.title = several ? Message::plain("%1: %2").with(trial.name, section.title) : section.title;
                content.report.push_back(std::move(section));
            }
        }
        return content;
    }

private:
    void add(const std::string& option, const PlanPtr& plan, FabricId fabric) {
        std::vector<RoutingRule> rules;
        PlanPtr model;
        for (const std::optional<RoutingRule> routing : study_.routings) {
            SimulationSetup setup = study_.setup;
            setup.routing = routing.value_or(usualRoutingOf(plan->sizing.fabrics[fabric].facts().geometry));
            if (std::ranges::count(rules, *setup.routing) > 0) {
                continue;
            }
            rules.push_back(*setup.routing);
            const Message name = study_.routings.size() == 1 ? option.empty() ? Message() : Message::of(option)
                                 : option.empty() ? labelOf(*setup.routing)
                                                  : Message::plain("%1, %2").with(option, labelOf(*setup.routing));
            auto bed = testbedOf(*plan, fabric, setup, {context_.stop});
            if (bed) {
                trials_.push_back({name, plan, std::move(*bed)});
                continue;
            }
            ReportSection refusal{name.empty() ? Message::tr("Not simulated") : name, bed.error().message, "l"};
            if (bed.error().code == FindingCode::TooLargeToSimulate &&
                addModel(name, *plan, fabric, setup, model, refusal)) {
                continue;
            }
            preface_.push_back(std::move(refusal));
        }
    }

    /// True if a scale model takes the plan's place. Otherwise `refusal` offers one, where there is one.
    bool addModel(const Message& name, const Plan& plan, FabricId fabric, const SimulationSetup& setup, PlanPtr& model,
                  ReportSection& refusal) {
        const bool first = !model;
        if (first) {
            auto made = scaleModelOf(plan, fabric, *study_.subject.catalog, {context_.stop});
            model = made ? std::make_shared<const Plan>(std::move(*made)) : nullptr;
        }
        auto bed = model ? testbedOf(*model, FabricId(0), setup, {context_.stop}) : Finding();
        if (bed && study_.smaller) {
            if (first) {
                preface_.push_back(scaleModelReport(plan, fabric, *model));
            }
            trials_.push_back({name, model, std::move(*bed)});
            return true;
        }
        if (bed) {
            refusal.rows.push_back(
                {.cells = {Message::tr("One of the same shape has %1 endpoints.").with(model->design().nodes())},
                 .action = Message::tr("Simulate that one")});
        }
        return false;
    }

    void drawFirstCycle() {
        const auto trial =
            std::ranges::find_if(trials_, [](const Trial& each) { return !each.bed.deadlockCycle.empty(); });
        if (trial == trials_.end()) {
            return;
        }
        const Network& network = trial->bed.network;
        std::vector<LinkId> links;
        for (const ArcId arc : trial->bed.deadlockCycle) {
            std::ranges::copy(network.linksOf(arc), std::back_inserter(links));
        }
        const Message caption = Message::tr("Where it can deadlock");
        drawing_.overlay = std::make_shared<LoadOverlay>(
            *trial->plan, links, Message::tr("Each waits for the next"),
            trial->name.empty() ? caption : Message::plain("%1: %2").with(trial->name, caption));
        drawing_.drawn = trial->plan == study_.subject.plan ? nullptr : trial->plan;
        drawing_.drawnFabric = network.fabric;
    }

    ReportSection summaryOf(std::span<const LoadCurve> curves) const {
        ReportSection section{Message::tr("Side by side"),
                              {},
                              "lrrr",
                              {{}, Message::tr("Unloaded"), Message::tr("Sustained"), Message::tr("Bound")}};
        for (std::size_t index = 0; index < trials_.size(); ++index) {
            const Testbed& bed = trials_[index].bed;
            section.rows.push_back({{trials_[index].name, timeText(bed.nanoseconds(bed.unloadedCycles) * 1e-9),
                                     curves[index].whole ? shareText(curves[index].saturation()) : Message::plain("…"),
                                     shareText(bed.bound)}});
        }
        return section;
    }

    PlotData plotOf(std::span<const LoadCurve> curves) const {
        const bool inCycles = study_.setup.linkDelay.has_value();
        const bool alone = trials_.size() == 1;
        PlotData plot{.title = alone ? Message::tr("Latency against load") : Message::tr("Mean latency against load"),
                      .x = {PlotAxis::Unit::Share, Message::tr("offered share of line rate")},
                      .y = {PlotAxis::Unit::Number, inCycles ? Message::tr("cycles") : Message::tr("nanoseconds")},
                      .marked = true};
        std::vector<PlotMark> ends;
        for (Count index = 0; index < std::ssize(trials_); ++index) {
            const Testbed& bed = trials_[index].bed;
            const double scale = inCycles ? 1 : bed.nanoseconds(1);
            const auto addSeries = [&](const Message& name, double PacketLatency::* figure) {
                PlotSeries& series = plot.series.emplace_back(PlotSeries{name});
                for (const LoadPoint& point : curves[index].points) {
                    if (point.end == RunEnd::Sustained && point.latency) {
                        series.points.emplace_back(point.load, *point.latency.*figure * scale);
                    }
                }
            };
            addSeries(alone ? Message::tr("Mean") : trials_[index].name, &PacketLatency::mean);
            if (const std::vector<QPointF>& means = plot.series.back().points; curves[index].whole && !means.empty()) {
                ends.push_back({Qt::Vertical, means.back().x(), index, {}, means.back().y()});
            }
            if (alone) {
                addSeries(Message::tr("99th percentile"), &PacketLatency::percentile99);
            }
            plot.marks.push_back({Qt::Horizontal, bed.unloadedCycles * scale, index});
            plot.marks.push_back({Qt::Vertical, bed.bound, index});
            plot.reach = {std::max(plot.reach.x(), bed.bound),
                          std::max(plot.reach.y(), 1.5 * bed.unloadedCycles * scale)};
        }
        // Each kind is named once, where no other line of its kind runs through the name.
        const auto lowest = [&](Qt::Orientation along, double sign) -> PlotMark& {
            return *std::ranges::min_element(
                plot.marks, {}, [&](const PlotMark& mark) { return std::pair(mark.along != along, sign * mark.at); });
        };
        lowest(Qt::Horizontal, 1).label = Message::tr("Unloaded");
        lowest(Qt::Vertical, -1).label = Message::tr("Channel-load bound");
        plot.marks.insert(plot.marks.end(), ends.begin(), ends.end());
        return plot;
    }

    const SimulationStudy& study_;
    const JobContext& context_;
    Report preface_;
    std::vector<Trial> trials_;
    PageContent drawing_;
};

} // namespace

PageContent carryOut(const SimulationStudy& study, const JobContext& context,
                     const std::function<void(PageContent)>& interim) {
    const Bench bench(study, context);
    const std::vector<const Testbed*> beds = bench.beds();
    interim(bench.contentOf(std::vector<LoadCurve>(beds.size())));
    context.reportProgress(0);
    return bench.contentOf(
        loadCurvesOf(beds, context, [&](std::span<const LoadCurve> curves) { interim(bench.contentOf(curves)); }));
}

} // namespace fp::ui
