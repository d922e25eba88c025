#include "core/report/bandwidth_report.h"
#include "ui/support/display.h"
#include "ui/views/analysis/analysis_page.h"

#include <QLineEdit>

namespace fp::ui {
namespace {

using Unit = PlotAxis::Unit;

class GoalPage : public AnalysisPage {
protected:
    using AnalysisPage::AnalysisPage;

    void addGoal() {
        target_ = addText("target", Message::tr("Target ratio"), QStringLiteral("1:1"), 5);
        utilization_ = addText("utilisation", Message::tr("Utilisation"), QStringLiteral("80%"), 4,
                               Message::tr("How full you are willing to run the uplinks."));
    }
    Result<UplinkGoal> goal() const {
        return parseGoal(target_->text().toStdString(), utilization_->text().toStdString(), userDecimalMark());
    }

private:
    QLineEdit* target_ = nullptr;
    QLineEdit* utilization_ = nullptr;
};

PlotData capacityPlot(const Network& network, const Oversubscription& ratios) {
    PlotData plot{Message::tr("Capacity at each tier"),
                  {.names = {Message::tr("Hosts")}},
                  {Unit::Gigabits},
                  {{{}, {{0, (network.hostRate() * network.reachable).units()}}}},
                  true};
    for (const TierBandwidth& tier : ratios.tiers) {
        plot.series[0].points.emplace_back(plot.x.names.size(), tier.up().units() * (tier.id == "bisection" ? 2 : 1));
        plot.x.names.push_back(tier.id == "group"       ? Message::tr("Global")
                               : tier.id == "bisection" ? Message::tr("Across")
                                                        : tier.label);
    }
    plot.x.label = ratios.tiers.empty() ? Message() : Message::tr("links that leave each");
    return plot;
}

class TiersPage final : public GoalPage {
public:
    TiersPage() : GoalPage(Message::tr("Tiers"), {Qt::Horizontal, 72}) { addGoal(); }

    Result<std::vector<Stage>> stagesFor(const Subject& subject) override {
        const auto wanted = goal();
        if (!wanted) {
            return wanted.error();
        }
        return std::vector<Stage>{[subject, wanted = *wanted](const JobContext&) {
            const Network network = networkOf(*subject.plan, subject.fabric);
            const Oversubscription ratios = oversubscriptionOf(network);
            return PageContent{tierReport(*subject.plan, subject.fabric, ratios, wanted),
                               {capacityPlot(network, ratios)}};
        }};
    }
};

/// A ratio that is unfit for the workload is not offered, so what it would save is not drawn.
bool isPlotted(const RatioOption& option) {
    return !option.unsuited || option.edits.empty();
}

PlotData breakEvenPlot(std::span<const RatioOption> options, Count accelerators, WaitingTerms terms) {
    constexpr int points = 40;
    PlotData plot{Message::tr("The saving less the time lost, by the share of a step spent communicating"),
                  {Unit::Share},
                  {Unit::Amount}};
    double reach = 0;
    for (const RatioOption& option : options) {
        reach = std::max(reach, 1.5 * waitingOf(option, options[0], accelerators, terms).breakEvenShare.value_or(0));
    }
    for (const RatioOption& option : options.subspan(1)) {
        if (!isPlotted(option)) {
            continue;
        }
        PlotSeries& series = plot.series.emplace_back(
            PlotSeries{option.edits.empty() ? Message::tr("This design") : Message::of(option.asked.text())});
        for (int point = 0; point <= points; ++point) {
            terms.communicating = (reach > 0 ? std::min(reach, 1.0) : 1) * point / points;
            const Waiting waiting = waitingOf(option, options[0], accelerators, terms);
            series.points.emplace_back(terms.communicating, (waiting.saving - waiting.wasted).units());
        }
    }
    return plot;
}

class RatiosPage final : public AnalysisPage {
public:
    RatiosPage()
        : AnalysisPage(Message::tr("Other ratios"), {Qt::Vertical, 57}),
          price_(addText("hourPrice", Message::tr("An accelerator hour costs"), QStringLiteral("2"), 5,
                         Message::tr("In the quote's currency."))),
          share_(addText("communicating", Message::tr("Share of a step spent communicating"), QStringLiteral("20%"), 4,
                         Message::tr("On the fullest fabric, and not hidden behind computing."))),
          years_(addText("years", Message::tr("Years"), QStringLiteral("3"), 2)) {}

    Result<std::vector<Stage>> stagesFor(const Subject& subject) override {
        const auto terms = parseTerms(price_->text().toStdString(), share_->text().toStdString(),
                                      years_->text().toStdString(), userDecimalMark(), subject.plan->currency());
        if (!terms) {
            return terms.error();
        }
        if (planned_.lock() != subject.plan || fabric_ != subject.fabric) {
            planned_ = subject.plan;
            fabric_ = subject.fabric;
            options_ = std::make_shared<std::vector<RatioOption>>();
        }
        // Only the one worker thread touches the options, which other terms then need not plan again.
        return std::vector<Stage>{[subject, terms = *terms, options = options_,
                                   priced = !subject.display.hidesPrices()](const JobContext& context) {
            auto made = options->empty() ? ratioOptionsOf(*subject.plan, subject.fabric, *subject.catalog, {}, context)
                                         : *options;
            if (context.stop.stop_requested()) {
                return PageContent();
            }
            *options = made;
            const Count accelerators = acceleratorsOn(*subject.plan, subject.fabric);
            const bool anyToPlot = std::ranges::any_of(std::span(made).subspan(1), isPlotted);
            return PageContent{{ratioReport(made, accelerators, terms, {})},
                               priced && anyToPlot ? std::vector{breakEvenPlot(made, accelerators, terms)}
                                                   : std::vector<PlotData>()};
        }};
    }

private:
    QLineEdit* price_;
    QLineEdit* share_;
    QLineEdit* years_;
    std::weak_ptr<const Plan> planned_;
    FabricId fabric_;
    std::shared_ptr<std::vector<RatioOption>> options_;
};

class CalculatorPage final : public GoalPage {
public:
    CalculatorPage()
        : GoalPage(Message::tr("Calculator"), {Qt::Horizontal, 45}),
          down_(addText("down", Message::tr("Downlinks"), QStringLiteral("32x400"), 7,
                        Message::tr("A count and Gb/s, for one plane. The design plays no part here."))),
          up_(addText("up", Message::tr("Uplinks"), QStringLiteral("16x400"), 7,
                      Message::tr("A count and Gb/s, for one plane."))),
          planes_(addText("calculatorPlanes", Message::tr("Planes"), QStringLiteral("1"), 2)),
          failed_(addText("failedUplinks", Message::tr("Failed uplinks"), QStringLiteral("0"), 3)) {
        addGoal();
    }

    Result<std::vector<Stage>> stagesFor(const Subject& /*subject*/) override {
        constexpr Count plenty = 1'000'000;
        const auto down = parsePorts(down_->text().toStdString());
        const auto up = down ? parsePorts(up_->text().toStdString()) : down.error();
        const auto planes = up ? countIn(planes_, 1, 64) : up.error();
        const auto failed = planes ? countIn(failed_, 0, plenty) : planes.error();
        const auto wanted = failed ? goal() : failed.error();
        if (!wanted) {
            return wanted.error();
        }
        UplinkQuestion question{*down, *up, *planes, *failed, *wanted};
        const auto answer = answerTo(question);
        if (!answer) {
            return answer.error();
        }
        PageContent content{{uplinkReport(question, *answer)},
                            {{Message::tr("The ratio as uplinks fail"),
                              {Unit::Whole, Message::tr("failed uplinks")},
                              {Unit::Ratio},
                              {{}},
                              true}}};
        const Count last = std::min(*failed + 8, (up->count * *planes) - 1);
        for (question.failed = std::max<Count>(0, last - 16); question.failed <= last; ++question.failed) {
            content.plots[0].series[0].points.emplace_back(question.failed, answerTo(question)->ratio);
        }
        return std::vector<Stage>{[content](const JobContext&) { return content; }};
    }

private:
    QLineEdit* down_;
    QLineEdit* up_;
    QLineEdit* planes_;
    QLineEdit* failed_;
};

} // namespace

Pages bandwidthPages() {
    return {new TiersPage, new RatiosPage, new CalculatorPage};
}

} // namespace fp::ui
