#include "core/design/options.h"
#include "core/report/figure_text.h"
#include "core/report/search_report.h"
#include "ui/charts/figure_axis.h"
#include "ui/charts/scatter.h"
#include "ui/dialogs/option_dialogs.h"
#include "ui/document/document.h"
#include "ui/support/display.h"
#include "ui/support/widgets.h"
#include "ui/views/analysis/report_pane.h"
#include "ui/views/analysis/search_controls.h"
#include "ui/views/flow_layout.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

#include <mutex>

namespace fp::ui {
namespace {

/// A larger fabric's search keeps all cores busy for long, so it waits to be asked.
constexpr Count maxEndpointsUnasked = 8192;
constexpr int refreshMilliseconds = 120;
constexpr std::array axisFigures = {Figure::Cost,        Figure::Delivered,  Figure::Bisection, Figure::Latency,
                                    Figure::FabricPower, Figure::YearlyCost, Figure::Racks,     Figure::WholeCost};

/// What the search's threads have found and the window has not yet taken.
struct Feed {
    std::mutex mutex;
    std::vector<Candidate> fresh;
};

/// One search, from its start to as long as its points are of use.
struct Run {
    PlanPtr plan;
    SearchSpace space;
    RatingBasis basis;
    SearchResult result;
    std::shared_ptr<Feed> feed = std::make_shared<Feed>();
    std::vector<Design> designs; ///< The one that was searched, and those adopted from it.
    bool started = false;
    bool complete = false;
    Message problem;
};

class SearchPage final : public SearchControls {
public:
    explicit SearchPage(Document& document) : document_(document) {
        stopped = Message::tr("The search was cancelled, so designs are missing.");
        again = Message::tr("Search again");
        body = new QWidget;
        auto* columns = new QHBoxLayout(body);
        columns->setContentsMargins(4, 4, 0, 4);
        columns->setSpacing(0);
        columns->addLayout(buildPlot(), 63);
        columns->addLayout(buildPreview(), 37);
        connect(&timer_, &QTimer::timeout, this, [this] { takeFresh(); });
        connect(&document, &Document::changed, this, [this](Document::Change kind) {
            if (kind == Document::Change::Replaced) {
                resetControls();
                forget();
            }
        });
    }

    Result<std::vector<Stage>> stagesFor(const Subject& subject) override {
        timer_.stop();
        display_ = subject.display;
        const Design design = withoutOptions(subject.plan->design());
        const bool adopted =
            run_.complete && run_.space.fabric == subject.fabric && std::ranges::count(run_.designs, design) > 0;
        const Subject searched = adopted ? Subject{.plan = run_.plan, .fabric = subject.fabric} : subject;
        offerChoices(searched);
        const auto space = spaceOf(searched);
        if (!space) {
            return space.error();
        }
        const RatingBasis wanted = ratingBasis();
        if (!adopted || *space != run_.space || wanted != run_.basis) {
            offerChoices(subject);
            const auto own = spaceOf(subject);
            run_ = {.plan = subject.plan, .space = own ? *own : *space, .basis = wanted, .designs = {design}};
            run_.started = std::exchange(asked_, false) || design.hostPorts(subject.fabric) <= maxEndpointsUnasked;
            picked_.reset();
            current_.reset();
            scatter_->frameFront();
            // What is bought today says little of a design that grows.
            if (figureIn(x_) == Figure::Cost || figureIn(x_) == Figure::WholeCost) {
                x_->setCurrentIndex(design.grows() || run_.space.finalNodes ? x_->count() - 1 : 0);
            }
        }
        refresh();
        std::vector<Stage> stages = {rateCurrent(subject)};
        if (run_.started && !run_.complete) {
            stages.push_back(searchAll());
            timer_.start(refreshMilliseconds);
        }
        return stages;
    }

    void rest() override {
        timer_.stop();
        if (!run_.complete) {
            forget();
        }
    }

    void canceled() override {
        takeFresh();
        timer_.stop();
        asked_ = true;
        refresh();
    }

    std::optional<Picture> picture(const Plan& plan, const Display& display) override {
        ScatterData shown = scatter_->shown();
        shown.picked.reset();
        return scatterPicture(plan, display.text(Message::plain("%1 %2").with(status(), briefBasisText(run_.basis))),
                              std::move(shown), display);
    }

private:
    /// The points in sight are places in the result, so they go with it.
    void forget() {
        timer_.stop();
        run_ = {};
        picked_.reset();
        current_.reset();
        scatter_->present({}, display_);
        preview_->present({}, display_, {});
        status_->clear();
        adopt_->setEnabled(false);
        keep_->setEnabled(false);
    }

    QLayout* buildPlot() {
        scatter_->setObjectName("scatter");
        scatter_->setAccessibleName(labelText(Message::tr("Designs found")));
        scatter_->picked = [this](Count point) {
            picked_ = point;
            refresh();
        };
        scatter_->taken = [this](Count point) { adopt(point, false); };
        scatter_->tip = [this](Count point) {
            const Rating& rating = run_.result.candidates[point].rating;
            return tooltip(
                display_.text(rating.shape),
                {display_.text(Message::of(std::vector{textOf(figureIn(x_), rating), textOf(figureIn(y_), rating)}))});
        };
        auto* foot = new FlowLayout(6);
        foot->setContentsMargins(10, 0, 4, 0);
        for (QComboBox* axis : {y_, x_}) {
            axis->setObjectName(axis == x_ ? "xAxis" : "yAxis");
            axis->setAccessibleName(labelText(axis == x_ ? Message::tr("Across") : Message::tr("Upward")));
            for (const Figure figure : axisFigures) {
                axis->addItem(labelText(labelOf(figure)));
            }
            connect(axis, &QComboBox::activated, this, [this] {
                scatter_->frameFront();
                refresh();
            });
        }
        y_->setCurrentIndex(1);
        status_->setObjectName("searchStatus");
        foot->addWidget(y_);
        foot->addWidget(plainLabel("field", labelText(Message::tr("against"))));
        foot->addWidget(x_);
        foot->alignRemainingRight();
        foot->addWidget(status_);
        auto* column = new QVBoxLayout;
        column->addWidget(scatter_, 1);
        column->addLayout(foot);
        return column;
    }

    QLayout* buildPreview() {
        preview_->setObjectName("preview");
        preview_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        preview_->chosen = [this](const ReportRow& row) {
            if (run_.started) {
                widenTo(relaxationsOf(run_.result.candidates, limits_)[row.item].widened);
            } else {
                asked_ = true;
                changed();
            }
        };
        auto* foot = new FlowLayout(6);
        foot->setContentsMargins(12, 0, 10, 0);
        for (QPushButton* button : {adopt_, keep_}) {
            foot->addWidget(button);
            connect(button, &QPushButton::clicked, this,
                    [this, button] { adopt(scatter_->shown().picked.value_or(0), button == keep_); });
        }
        auto* column = new QVBoxLayout;
        column->addWidget(preview_, 1);
        column->addLayout(foot);
        return column;
    }

    static Figure figureIn(const QComboBox* axis) { return axisFigures[axis->currentIndex()]; }

    Stage rateCurrent(const Subject& subject) {
        return [this, subject, wanted = run_.basis](const JobContext& context) {
            return PageContent{.handOver = [this, rating = Rater(wanted).rate(*subject.plan, subject.fabric, context)] {
                current_ = rating ? std::optional(*rating) : std::nullopt;
                refresh();
            }};
        };
    }

    Stage searchAll() {
        const auto onCandidate = [feed = run_.feed](const Candidate& candidate) {
            const std::scoped_lock lock(feed->mutex);
            feed->fresh.push_back(candidate);
        };
        return [this, plan = run_.plan,
                request = SearchRequest{run_.space, run_.basis, 0, onCandidate}](const JobContext& context) {
            return PageContent{.handOver = [this, plan, result = search(*plan, request, context)] {
                if (plan == run_.plan) {
                    timer_.stop();
                    result ? void(run_.result = *result) : void(run_.problem = result.error());
                    run_.complete = true;
                    refresh();
                }
            }};
        };
    }

    void takeFresh() {
        std::vector<Candidate> fresh;
        if (const std::scoped_lock lock(run_.feed->mutex); !run_.complete) {
            fresh.swap(run_.feed->fresh);
        }
        if (!fresh.empty()) {
            std::ranges::move(fresh, std::back_inserter(run_.result.candidates));
            refresh();
        }
    }

    void limitsChanged() override {
        picked_.reset();
        refresh();
    }

    SearchOutcome outcome() const {
        return {*run_.plan, run_.space.fabric, run_.result, limits_, figureIn(x_), figureIn(y_), run_.basis};
    }

    Message status() const {
        return Message::tr("%1 {1:design|designs}, %2 on the front.")
            .with(run_.result.candidates.size(), scatter_->shown().front.size());
    }

    /// The first on the front that is no worse upward than the current design, or else the last.
    std::optional<Count> suggestion(const std::vector<Count>& front) const {
        const auto asGood = std::ranges::find_if(front, [&](Count index) {
            return current_ &&
                   burdenOf(run_.result.candidates[index].rating, figureIn(y_)) <= burdenOf(*current_, figureIn(y_));
        });
        return front.empty() ? std::nullopt : std::optional(asGood != front.end() ? *asGood : front.back());
    }

    void refresh() {
        if (!run_.plan) {
            return;
        }
        const auto limits = limitsIn(run_.plan->currency());
        limits_ = limits ? *limits : Limits();
        const auto placeOf = [&](const Rating& rating) {
            return QPointF(valueOf(rating, figureIn(x_)), valueOf(rating, figureIn(y_)));
        };
        ScatterData shown{axisOf(figureIn(x_)), axisOf(figureIn(y_))};
        std::ranges::transform(families(), std::back_inserter(shown.series), &Family::label);
        for (const Candidate& candidate : run_.result.candidates) {
            shown.points.push_back({placeOf(candidate.rating), candidate.family - families().data(),
                                    limits && meets(candidate.rating, limits_)});
        }
        shown.front = limits ? outcome().front() : std::vector<Count>();
        shown.current = current_ ? std::optional(placeOf(*current_)) : std::nullopt;
        shown.picked = picked_ ? picked_ : suggestion(shown.front);
        scatter_->present(std::move(shown), display_);
        status_->setText(run_.started ? labelText(status()) : QString());
        preview_->present(
            {limits ? previewSection() : ReportSection{Message::tr("A limit cannot be read"), limits.error()}},
            display_, {});
        for (QPushButton* button : {adopt_, keep_}) {
            button->setEnabled(scatter_->shown().picked.has_value());
        }
    }

    ReportSection previewSection() const {
        if (const auto point = scatter_->shown().picked; point && current_) {
            ReportSection section = candidateSection(outcome(), run_.result.candidates[*point], *current_);
            std::ranges::move(rejectedDesignNotes(run_.result), std::back_inserter(section.notes));
            return section;
        }
        if (!run_.started) {
            return {.title = Message::tr("A large search"),
                    .alignment = "l",
                    .rows = {{.cells = {Message::tr("Planning every design for %1 endpoints takes minutes or more. "
                                                    "Fewer ticks make it quicker.")
                                            .with(run_.plan->design().hostPorts(run_.space.fabric))},
                              .action = Message::tr("Start")}}};
        }
        return !run_.problem.empty()          ? ReportSection{Message::tr("Nothing was searched"), run_.problem}
               : run_.complete                ? frontSection(outcome())
               : !timer_.isActive() && asked_ ? ReportSection{Message::tr("No design so far meets the limits")}
                                              : ReportSection{Message::tr("Searching…")};
    }

    void adopt(Count point, bool asOption) {
        // What is in sight is of another design while the latest one is being planned or has no plan.
        const Design& design = document_.design();
        if (std::ranges::count(run_.designs, withoutOptions(design)) == 0) {
            return;
        }
        const Candidate& candidate = run_.result.candidates[point];
        const std::vector<Edit> edits = editsBetween(design, run_.designs.emplace_back(outcome().designOf(candidate)));
        const Message shape = candidate.rating.shape;
        picked_ = point;
        asOption ? addOption(body, document_, edits, display_.text(shape))
                 : document_.apply({Message::tr("Adopt: %1").with(shape), edits}, display_);
    }

    Document& document_;
    Display display_;
    Scatter* scatter_ = new Scatter;
    QComboBox* x_ = new QComboBox;
    QComboBox* y_ = new QComboBox;
    QLabel* status_ = plainLabel("muted");
    ReportPane* preview_ = new ReportPane;
    QPushButton* adopt_ = new QPushButton(labelText(Message::tr("Adopt")));
    QPushButton* keep_ = new QPushButton(labelText(Message::tr("Add as an option…")));
    QTimer timer_;
    Run run_;
    Limits limits_;
    std::optional<Rating> current_;
    std::optional<Count> picked_; ///< By the user.
    bool asked_ = false;
};

class SavingsPage final : public AnalysisPage {
public:
    SavingsPage() : AnalysisPage(Message::tr("Ways to save"), {}) {
        perFabric = false;
        startCorner();
        addRatingChoices();
    }

    Result<std::vector<Stage>> stagesFor(const Subject& subject) override {
        return std::vector<Stage>{[plan = subject.plan, basis = ratingBasis()](const JobContext& context) {
            return PageContent{{savingsSection(*plan, waysToSave(*plan, basis, context), basis)}};
        }};
    }
};

} // namespace

Pages searchPages(Document& document) {
    return {new SearchPage(document), new SavingsPage};
}

} // namespace fp::ui
