#include "core/support/lookup.h"
#include "ui/forms/tick_menu.h"
#include "ui/support/text.h"
#include "ui/views/analysis/scenario_page.h"
#include "ui/views/analysis/simulation_study.h"

#include <QComboBox>
#include <QLineEdit>

#include <mutex>

namespace fp::ui {
namespace {

constexpr Count maxOverlaid = 3;

/// The newest page of one run, on its way from the workers to the window.
class Mailbox {
public:
    void put(PageContent content) {
        const std::scoped_lock held(lock_);
        content_ = std::move(content);
    }
    std::optional<PageContent> take() {
        const std::scoped_lock held(lock_);
        return std::exchange(content_, std::nullopt);
    }

private:
    std::mutex lock_;
    std::optional<PageContent> content_;
};

class SimulationPage final : public AnalysisPage {
public:
    explicit SimulationPage(ScenarioPage::SharedPtr shared)
        : AnalysisPage(Message::tr("Under load"), {Qt::Horizontal, 46, 2}), shared_(std::move(shared)),
          pattern_(addChoice("traffic", Message::tr("Traffic"), choices<Pattern>())) {
        stopped = Message::tr("The simulation was cancelled, so points are missing.");
        again = Message::tr("Simulate again");
        connect(pattern_, &QComboBox::currentIndexChanged, this, [this](int index) { shared_->pattern = index; });
        switching_ = addChoice("switching", Message::tr("Switching"), choices<Switching>());
        switching_->setCurrentIndex(static_cast<int>(RouterModel().switching));
        for (TickMenu* menu : {routings_, options_}) {
            add(menu, {});
            menu->maxTicks = maxOverlaid;
            menu->changed = [this] { changed(); };
        }
        std::vector<Choice> routings = {{"usual", Message::tr("The family's usual one")}};
        std::ranges::copy(choices<RoutingRule>(), std::back_inserter(routings));
        routings_->fill(routings, std::array{routings.front().id});
        startRow();
        addRouterControls();
    }

    Result<std::vector<Stage>> stagesFor(const Subject& subject) override {
        pattern_->setCurrentIndex(shared_->pattern);
        SimulationStudy study{
            .subject = subject, .options = tickedOptionsOf(subject.plan->design()), .smaller = smaller_};
        const auto setup = typedSetup();
        if (!setup) {
            return setup.error();
        }
        study.setup = *setup;
        std::ranges::transform(routings_->ticked(), std::back_inserter(study.routings), enumFromId<RoutingRule>);
        mailbox_ = std::make_shared<Mailbox>();
        return std::vector<Stage>{[study, mailbox = mailbox_](const JobContext& context) {
            return carryOut(study, context, [&](PageContent content) { mailbox->put(std::move(content)); });
        }};
    }

    std::optional<PageContent> soFar() override { return mailbox_->take(); }
    void rest() override { mailbox_ = std::make_shared<Mailbox>(); }
    void act(const ReportRow& /*row*/) override {
        smaller_ = true;
        changed();
    }

private:
    void addRouterControls() {
        const RouterModel usual;
        lanes_ = addText("virtualChannels", Message::tr("Virtual channels"), {}, 4,
                         Message::tr("Left empty: four, or twice what the routing needs."));
        buffer_ = addText(
            "bufferFlits", Message::tr("Buffer"), {}, 4,
            Message::tr("Flits for each virtual channel. Left empty: 16, and more for a long link's round trip."));
        packet_ = addText("packetFlits", Message::tr("Packet"), QString::number(usual.packetFlits), 3,
                          Message::tr("In flits of 32 bytes."));
        router_ = addText("routerCycles", Message::tr("Router delay"), QString::number(usual.delay.steps()), 3,
                          Message::tr("In cycles. A cycle is one flit's time on a host's link."));
        links_ = addText("linkCycles", Message::tr("Link delay"), {}, 4,
                         Message::tr("In cycles, for all links. Left empty, each has that of its cable."));
        for (QLineEdit* line : {lanes_, buffer_, links_}) {
            line->setPlaceholderText(labelText(Message::tr("auto")));
        }
    }

    Result<SimulationSetup> typedSetup() const {
        std::optional<Message> problem;
        const auto read = [&](const QLineEdit* line, Count most) -> Pin {
            if (line->text().trimmed().isEmpty() && !line->placeholderText().isEmpty()) {
                return std::nullopt;
            }
            const auto count = countIn(line, 1, most);
            problem = problem || count ? problem : count.error();
            return count ? *count : 1;
        };
        const SimulationSetup setup{.pattern = static_cast<Pattern>(shared_->pattern),
                                    .router = {static_cast<Switching>(switching_->currentIndex()),
                                               read(lanes_, maxVirtualChannels), read(buffer_, maxBufferFlits),
                                               *read(packet_, maxPacketFlits),
                                               *cyclesOf(read(router_, maxDelayCycles))},
                                    .linkDelay = cyclesOf(read(links_, maxDelayCycles))};
        return problem ? Result<SimulationSetup>(*problem) : setup;
    }

    /// Empty where only the current option is ticked. The ticks follow a switch to another.
    std::vector<NamedDesign> tickedOptionsOf(const Design& design) {
        showControl(options_, design.options.size() > 1);
        if (design.options.size() < 2) {
            return {};
        }
        std::vector<NamedDesign> all = eachOptionOf(design);
        std::vector<Choice> entries;
        std::ranges::transform(all, std::back_inserter(entries),
                               [](const NamedDesign& option) { return Choice{option.name, Message::of(option.name)}; });
        const std::string& current = design.options[design.currentOption].name;
        std::vector<std::string> ticked = options_->ticked();
        std::erase_if(ticked,
                      [&](const std::string& name) { return std::ranges::count(entries, name, &Choice::id) == 0; });
        if (std::exchange(current_, current) != current || ticked.empty()) {
            ticked = {current};
        }
        options_->fill(entries, ticked);
        std::erase_if(all, [&](const NamedDesign& option) { return std::ranges::count(ticked, option.name) == 0; });
        return ticked == std::vector{current} ? std::vector<NamedDesign>() : all;
    }

    ScenarioPage::SharedPtr shared_;
    QComboBox* pattern_;
    QComboBox* switching_ = nullptr;
    TickMenu* routings_ = new TickMenu("simulatedRoutings", Message::tr("Routings"));
    TickMenu* options_ = new TickMenu("simulatedOptions", Message::tr("Options"));
    QLineEdit* lanes_ = nullptr;
    QLineEdit* buffer_ = nullptr;
    QLineEdit* packet_ = nullptr;
    QLineEdit* router_ = nullptr;
    QLineEdit* links_ = nullptr;
    std::shared_ptr<Mailbox> mailbox_ = std::make_shared<Mailbox>();
    std::string current_;
    bool smaller_ = false;
};

} // namespace

AnalysisPage* newSimulationPage(ScenarioPage::SharedPtr shared) {
    return new SimulationPage(std::move(shared));
}

} // namespace fp::ui
