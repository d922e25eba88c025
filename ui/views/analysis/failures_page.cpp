#include "core/plan/names.h"
#include "core/report/performance_report.h"
#include "core/support/limits.h"
#include "core/support/overloaded.h"
#include "ui/support/text.h"
#include "ui/views/analysis/scenario_page.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace fp::ui {
namespace {

/// A mark or a line may stand for several. Each click fails one more, and the one after the last restores them.
template <class Id>
void failNext(std::vector<Id>& failed, const std::vector<Id>& picked) {
    const auto next = std::ranges::find_if(picked, [&](Id id) { return std::ranges::count(failed, id) == 0; });
    if (next != picked.end()) {
        failed.push_back(*next);
    } else {
        std::erase_if(failed, [&](Id id) { return std::ranges::count(picked, id) > 0; });
    }
}

/// The subnet in which most has failed, but for whole planes.
Count subnetToShow(const Plan& plan, const Failures& failures) {
    return !failures.switches.empty() ? plan.wiring.devices[failures.switches.back()].subnet
           : !failures.links.empty()  ? plan.wiring.devices[plan.wiring.links[failures.links.back()].b].subnet
                                      : 0;
}

PageContent stateOf(const Subject& subject, const Scenario& scenario, const Failures& failures,
                    const JobContext& context) {
    const Plan& plan = *subject.plan;
    Condition after =
        conditionOf(plan, subject.fabric, failures, scenario, context.part(0, failures.empty() ? 1 : 0.6));
    PageContent content{.subnet = subnetToShow(plan, failures)};
    content.report.push_back(
        failures.empty()
            ? ReportSection{.title = Message::tr("Nothing has failed"),
                            .notes = {Message::tr("Click a switch or a line in the drawing, or enter a count above.")}}
            : conditionReport(plan, failures, conditionOf(plan, subject.fabric, {}, scenario, context.part(0.6, 1)),
                              after));
    content.overlay =
        std::make_shared<LoadOverlay>(std::move(after.loads), failures.switches,
                                      Message::tr("Link loads with failures: %1, %2")
                                          .with(labelOf(scenario.pattern), labelOf(scenario.routing.rule)));
    return content;
}

PageContent curveOf(const Subject& subject, const Scenario& scenario, const JobContext& context) {
    using Unit = PlotAxis::Unit;
    PlotData plot{Message::tr("Throughput by the share of links failed (estimate)"),
                  {Unit::Share},
                  {Unit::Share},
                  {{Message::tr("Throughput")}, {Message::tr("Cut off")}}};
    bool anyCutOff = false;
    for (const FailurePoint& point : failureCurve(*subject.plan, subject.fabric, scenario, context)) {
        plot.series[0].points.emplace_back(point.failedShare, point.throughput);
        plot.series[1].points.emplace_back(point.failedShare, point.cutOffShare);
        anyCutOff = anyCutOff || point.cutOffShare > 0;
    }
    plot.series.resize(anyCutOff ? 2 : 1);
    return {.plots = plot.series[0].points.size() > 1 ? std::vector{plot} : std::vector<PlotData>()};
}

/// Keeps a stage's content once it is whole. Only the one worker thread touches it.
Stage once(Stage stage) {
    return
        [stage = std::move(stage), kept = std::make_shared<std::optional<PageContent>>()](const JobContext& context) {
            PageContent content = *kept ? **kept : stage(context);
            if (!context.stop.stop_requested()) {
                *kept = content;
            }
            return content;
        };
}

class FailuresPage final : public ScenarioPage {
public:
    explicit FailuresPage(SharedPtr shared)
        : ScenarioPage(Message::tr("Failures"), {Qt::Horizontal, 39}, std::move(shared)),
          links_(addText("failLinks", Message::tr("Fail links"), QStringLiteral("0"), 3,
                         Message::tr("This many links between switches, drawn at random."))),
          spines_(addText("failSpines", Message::tr("spines"), QStringLiteral("0"), 2,
                          Message::tr("This many switches above the leaves, drawn at random."))),
          leaves_(addText("failLeaves", Message::tr("leaves"), QStringLiteral("0"), 2,
                          Message::tr("This many switches with hosts, drawn at random."))),
          plane_(addChoice("failPlane", Message::tr("plane"), {})) {
        auto* restore = new QPushButton(labelText(Message::tr("Restore")));
        add(restore, {});
        connect(restore, &QPushButton::clicked, this, [this] {
            clicked_ = {};
            for (QLineEdit* line : {links_, spines_, leaves_}) {
                line->setText(QStringLiteral("0"));
            }
            plane_->setCurrentIndex(0);
            changed();
        });
    }

    Result<std::vector<Stage>> stagesFor(const Subject& subject) override {
        follow(subject);
        const auto scenario = scenarioFor(subject);
        const auto links = scenario ? countIn(links_, 0, limits::links) : scenario.error();
        const auto spines = links ? countIn(spines_, 0, limits::links) : links.error();
        const auto leaves = spines ? countIn(leaves_, 0, limits::links) : spines.error();
        clicked_.planes.assign(plane_->currentIndex() > 0 ? 1 : 0, plane_->currentIndex() - 1);
        const auto failures = leaves ? withRandomFailures(*subject.plan, subject.fabric, clicked_,
                                                          {*links, *spines, *leaves}, Seed::Usual)
                                     : leaves.error();
        if (!failures) {
            return failures.error();
        }
        if (const std::tuple choice(scenario->pattern, scenario->routing.rule, scenario->routing.flows);
            !curve_ || choice != curveChoice_) {
            curveChoice_ = choice;
            curve_ = once(
                [subject, chosen = *scenario](const JobContext& context) { return curveOf(subject, chosen, context); });
        }
        return std::vector<Stage>{[subject, chosen = *scenario, failed = *failures](const JobContext& context) {
                                      return stateOf(subject, chosen, failed, context);
                                  },
                                  weakPoints_, curve_};
    }

    Message pickLabel(const Selection& selection) const override {
        return isOne(selection) ? Message::tr("Fail it") : Message::tr("Show");
    }

    bool pick(const Selection& selection, Source source) override {
        if (source == Source::Row && !isOne(selection)) {
            return false;
        }
        std::visit(Overloaded{[&](const SelectedDevices& picked) {
                                  if (isSwitch(subject_.plan->wiring.devices[picked.devices[0]].role)) {
                                      failNext(clicked_.switches, picked.devices);
                                  }
                              },
                              [&](const SelectedLinks& picked) { failNext(clicked_.links, picked.links); },
                              [&](const SelectedLink& picked) { failNext(clicked_.links, {picked.link}); },
                              [](const auto&) {}},
                   selection);
        changed();
        return true;
    }

    void rest() override {
        subject_ = {};
        weakPoints_ = curve_ = nullptr;
    }

private:
    static bool isOne(const Selection& selection) {
        const auto* devices = std::get_if<SelectedDevices>(&selection);
        return std::holds_alternative<SelectedLink>(selection) || (devices != nullptr && devices->devices.size() == 1);
    }

    /// Ids mean something else in another plan, but counts still hold.
    void follow(const Subject& subject) {
        if (clickedIn_.lock() != subject.plan || clickedFabric_ != subject.fabric) {
            clicked_ = {};
            clickedIn_ = subject.plan;
            clickedFabric_ = subject.fabric;
        }
        if (subject.plan == subject_.plan && subject.fabric == subject_.fabric) {
            return;
        }
        subject_ = subject;
        curve_ = nullptr;
        weakPoints_ = once([subject](const JobContext& context) {
            const Plan& plan = *subject.plan;
            return PageContent{{worstFailureReport(plan, worstFailuresOf(plan, subject.fabric, context)),
                                singlePointReport(plan, singlePointsOf(plan, subject.fabric))}};
        });
        const Count planes = subject.plan->sizing.fabrics[subject.fabric].planes;
        if (plane_->count() != planes + 1) {
            plane_->clear();
            for (Count plane = 0; plane <= planes; ++plane) {
                plane_->addItem(plane == 0 ? labelText(Message::tr("none")) : numberText(plane));
            }
        }
        showControl(plane_, planes > 1);
        const bool hasSpines = subject.plan->counts[subject.fabric].switches[Role::Spine] > 0;
        spines_->setText(hasSpines ? spines_->text() : QStringLiteral("0"));
        showControl(spines_, hasSpines);
    }

    QLineEdit* links_;
    QLineEdit* spines_;
    QLineEdit* leaves_;
    QComboBox* plane_;
    Subject subject_;
    Failures clicked_;
    std::weak_ptr<const Plan> clickedIn_;
    FabricId clickedFabric_;
    Stage weakPoints_;
    Stage curve_;
    std::tuple<Pattern, RoutingRule, Count> curveChoice_;
};

} // namespace

AnalysisPage* newFailuresPage(ScenarioPage::SharedPtr shared) {
    return new FailuresPage(std::move(shared));
}

} // namespace fp::ui
