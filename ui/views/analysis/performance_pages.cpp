#include "core/report/performance_report.h"
#include "ui/support/text.h"
#include "ui/views/analysis/scenario_page.h"

#include <QComboBox>
#include <QLineEdit>

namespace fp::ui {
namespace {

using Unit = PlotAxis::Unit;

ReportSection everyPattern(const Network& network, Scenario scenario, const JobContext& context) {
    ReportSection section{Message::tr("Every pattern with this routing"), {}, "lrl"};
    const auto patterns = EnumArray<Pattern::Permutation, bool>::keys();
    scenario.routing.visits /= 4;
    for (Count index = 0; index < std::ssize(patterns) && !context.stop.stop_requested(); ++index) {
        const Throughput each =
            throughputOf(network, trafficOf(network, patterns[index]), scenario.routing,
                         context.part(quotient(index, patterns.size()), quotient(index + 1, patterns.size())));
        section.rows.push_back({{labelOf(patterns[index]), shareText(each.value), labelOf(each.certainty)},
                                patterns[index] == scenario.pattern});
    }
    return section;
}

class ThroughputPage final : public ScenarioPage {
public:
    explicit ThroughputPage(SharedPtr shared)
        : ScenarioPage(Message::tr("Throughput"), {Qt::Horizontal, 39}, std::move(shared)) {}

    Result<std::vector<Stage>> stagesFor(const Subject& subject) override {
        const auto chosen = scenarioFor(subject);
        if (!chosen) {
            return chosen.error();
        }
        const Scenario scenario = *chosen;
        return std::vector<Stage>{
            [=](const JobContext& context) {
                const Network network = networkOf(*subject.plan, subject.fabric);
                const Traffic traffic = trafficOf(network, scenario.pattern);
                const Throughput throughput = throughputOf(network, traffic, scenario.routing, context);
                IdVector<LinkId, float> loads(subject.plan->wiring.links.size());
                noteLoads(loads, network, traffic, throughput);
                return PageContent{{throughputReport(network, scenario, throughput)},
                                   {},
                                   std::make_shared<LoadOverlay>(
                                       std::move(loads), std::vector<DeviceId>(),
                                       Message::tr("Link loads at full rate: %1, %2")
                                           .with(labelOf(scenario.pattern), labelOf(scenario.routing.rule)))};
            },
            [=](const JobContext& context) {
                return PageContent{{everyPattern(networkOf(*subject.plan, subject.fabric), scenario, context)}};
            }};
    }
};

class PathsPage final : public AnalysisPage {
public:
    PathsPage()
        : AnalysisPage(Message::tr("Paths and latency"), {Qt::Horizontal, 60}),
          bytes_(addText("messageBytes", Message::tr("Message size in bytes"), QString::number(packetBytes), 10)) {}

    Result<std::vector<Stage>> stagesFor(const Subject& subject) override {
        const auto bytes = countIn(bytes_, 1, largestMessage);
        if (!bytes) {
            return bytes.error();
        }
        return std::vector<Stage>{[subject, bytes = *bytes](const JobContext& context) {
            const Network network = networkOf(*subject.plan, subject.fabric);
            const Structure structure = structureOf(network, context.part(0, 0.7));
            PageContent content{structureReport(network, structure),
                                {{Message::tr("Pairs of endpoints, by their distance"),
                                  {Unit::Whole, Message::tr("hops between switches")},
                                  {Unit::Share},
                                  {{}},
                                  true}}};
            content.report.insert(content.report.begin() + 1,
                                  latencyReport(network, latencyOf(network, bytes, context.part(0.7, 1)), bytes));
            for (const double share : structure.hops.shares) {
                std::vector<QPointF>& points = content.plots[0].series[0].points;
                points.emplace_back(points.size(), share);
            }
            return content;
        }};
    }

private:
    QLineEdit* bytes_;
};

PageContent collectiveContent(const CollectiveModel& model) {
    PageContent content{{collectiveReport(model)},
                        {{Message::tr("Bus bandwidth by message size"), {Unit::Bytes}, {Unit::Gigabytes}},
                         {Message::tr("Time by message size"), {Unit::Bytes}, {Unit::Seconds}}}};
    for (const Collective collective : decltype(model.sustained)::keys()) {
        PlotSeries& rates = content.plots[0].series.emplace_back(PlotSeries{labelOf(collective)});
        PlotSeries& times = content.plots[1].series.emplace_back(PlotSeries{labelOf(collective)});
        for (const double bytes : usualMessageSizes()) {
            rates.points.emplace_back(bytes, model.busBytesPerSecond(collective, bytes) / 1e9);
            times.points.emplace_back(bytes, model.secondsOf(collective, bytes));
        }
    }
    return content;
}

class CollectivesPage final : public ScenarioPage {
public:
    explicit CollectivesPage(SharedPtr shared)
        : ScenarioPage(Message::tr("Collectives"), {Qt::Vertical, 42}, std::move(shared), false),
          nodes_(addText("jobNodes", Message::tr("Nodes in the job"), {}, 7)),
          placement_(addChoice(
              "jobPlacement", Message::tr("Placed"),
              std::vector<Choice>{{"packed", Message::tr("Packed"), Message::tr("On the first nodes, in order.")},
                                  {"scattered", Message::tr("Scattered"),
                                   Message::tr("On nodes drawn at random, in random order.")}})) {}

    Result<std::vector<Stage>> stagesFor(const Subject& subject) override {
        const Design& design = subject.plan->design();
        const Count all = design.groups[design.mainGroup(subject.fabric)].count;
        nodes_->setPlaceholderText(labelText(Message::tr("all %1").with(all)));
        const auto nodes = nodes_->text().trimmed().isEmpty() ? all : countIn(nodes_, 1, all);
        const auto scenario = nodes ? scenarioFor(subject) : nodes.error();
        if (!scenario) {
            return scenario.error();
        }
        return std::vector<Stage>{
            [subject, routing = scenario->routing,
             job = CollectiveJob{*nodes, placement_->currentIndex() == 1}](const JobContext& context) {
                return collectiveContent(
                    *collectiveModelOf(networkOf(*subject.plan, subject.fabric), job, routing, context));
            }};
    }

private:
    QLineEdit* nodes_;
    QComboBox* placement_;
};

} // namespace

Pages performancePages() {
    const auto shared = std::make_shared<ScenarioPage::Shared>();
    return {new ThroughputPage(shared), newFailuresPage(shared), new PathsPage, new CollectivesPage(shared),
            newSimulationPage(shared)};
}

} // namespace fp::ui
