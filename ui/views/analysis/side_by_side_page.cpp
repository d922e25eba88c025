#include "ui/dialogs/option_dialogs.h"
#include "ui/drawing/comparison_sheet.h"
#include "ui/forms/tick_menu.h"
#include "ui/support/display.h"
#include "ui/support/widgets.h"
#include "ui/views/analysis/analysis_page.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>

namespace fp::ui {

AnalysisPage* newChangesPage(Document& document);
AnalysisPage* newSweepPage(Document& document);

namespace {

constexpr Count maxColumns = 4;
constexpr double sideMargin = 10;

class Board final : public QWidget {
public:
    Board() {
        setObjectName("comparison");
        setAccessibleName(labelText(Message::tr("Options side by side")));
        setMouseTracking(true);
        setFocusPolicy(Qt::StrongFocus);
    }

    void present(std::shared_ptr<const ComparisonSheet> shown) {
        sheet = std::move(shown);
        setAccessibleDescription(sheet ? sheet->text() : QString());
        fitHeight();
    }

    void setDisplay(const Display& display) {
        if (display != display_) {
            display_ = display;
            fitHeight();
        }
    }

    std::shared_ptr<const ComparisonSheet> sheet;
    std::function<void(const std::string&)> chosen;

private:
    double room() const { return (width() / display_.magnification) - (2 * sideMargin); }

    void fitHeight() {
        painted_ = {};
        setMinimumHeight(sheet ? qRound(display_.magnification * sheet->heightAt(room())) : 0);
        update();
    }

    const ComparedOption* optionAt(const QMouseEvent* event) const {
        return sheet ? sheet->optionAt((event->position() / display_.magnification) - QPointF(sideMargin, 0), room())
                     : nullptr;
    }

    void resizeEvent(QResizeEvent* /*event*/) override { fitHeight(); }

    /// Once, since scrolling would otherwise draw four topologies for each step.
    void paintEvent(QPaintEvent* /*event*/) override {
        if (painted_.isNull()) {
            painted_ = QPixmap(size() * devicePixelRatioF());
            painted_.setDevicePixelRatio(devicePixelRatioF());
            painted_.fill(display_.theme().surface);
            QPainter painter(&painted_);
            painter.scale(display_.magnification, display_.magnification);
            painter.translate(sideMargin, 0);
            if (sheet) {
                sheet->paint(painter, room(), display_.theme(), true);
            }
        }
        QPainter painter(this);
        painter.drawPixmap(0, 0, painted_);
        // The names stay in sight over the figures.
        if (const int top = -y(); top > 0) {
            const int bottom = top + qRound(display_.magnification * ComparisonSheet::nameBottom);
            painter.setClipRect(0, top, width(), bottom - top + 1);
            painter.drawPixmap(0, top, painted_);
            painter.fillRect(0, bottom, width(), 1, display_.theme().line);
        }
    }

    void moveEvent(QMoveEvent* /*event*/) override { update(); }

    void mouseMoveEvent(QMouseEvent* event) override {
        const ComparedOption* option = optionAt(event);
        setCursor(option != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
        setToolTip(option != nullptr
                       ? tooltip(qs(option->name), {labelText(Message::tr("Click to show and edit this option."))})
                       : QString());
    }

    void mousePressEvent(QMouseEvent* event) override {
        if (const ComparedOption* option = optionAt(event)) {
            chosen(std::string(option->name));
        }
    }

    void keyPressEvent(QKeyEvent* event) override {
        event->matches(QKeySequence::Copy) ? QGuiApplication::clipboard()->setText(accessibleDescription())
                                           : event->ignore();
    }

    Display display_;
    QPixmap painted_;
};

class SideBySidePage final : public AnalysisPage {
public:
    explicit SideBySidePage(Document& document) : AnalysisPage(Message::tr("Side by side"), {}) {
        perFabric = false;
        body = scrolling(board_);
        shown_->maxTicks = maxColumns;
        shown_->changed = [this] {
            const std::vector<std::string> ticked = shown_->ticked();
            leftOut_ = known_;
            std::erase_if(leftOut_, [&](const std::string& name) { return std::ranges::count(ticked, name) > 0; });
            changed();
        };
        add(shown_, {});
        addRatingChoices();
        auto* duplicate = new QPushButton(labelText(Message::tr("Duplicate as a new option…")));
        add(duplicate, {});
        add(hint_, {});
        connect(duplicate, &QPushButton::clicked, this, [this, &document] { addOption(this, document); });
        board_->chosen = [&document](const std::string& name) {
            if (const auto option = optionNamed(document.design(), name)) {
                switchOption(document, *option);
            }
        };
        connect(&document, &Document::changed, this, [this](Document::Change kind) {
            if (kind == Document::Change::Replaced) {
                leftOut_.clear();
                board_->present(nullptr);
            }
        });
    }

    Result<std::vector<Stage>> stagesFor(const Subject& subject) override {
        board_->setDisplay(subject.display);
        const Design& design = subject.plan->design();
        const std::string current = design.options.empty() ? "" : design.options[design.currentOption].name;
        std::vector<NamedDesign> designs = eachOptionOf(design);
        showControl(shown_, designs.size() > 1);
        showControl(hint_, designs.size() == 1);
        if (designs.size() > 1) {
            keepTicked(designs);
        }
        const RatingBasis basis = ratingBasis();
        return std::vector<Stage>{[this, designs, basis, current, catalog = subject.catalog,
                                   display = subject.display](const JobContext& context) {
            return PageContent{
                .handOver = [this, basis, current, display, options = compare(designs, *catalog, basis, context)] {
                    board_->present(std::make_shared<ComparisonSheet>(options, basis, current, display));
                }};
        }};
    }

    void rest() override { board_->present(nullptr); }

    std::optional<Picture> picture(const Plan& plan, const Display& /*display*/) override {
        return board_->sheet ? std::optional(comparisonPicture(plan, board_->sheet)) : std::nullopt;
    }

private:
    void keepTicked(std::vector<NamedDesign>& designs) {
        std::vector<Choice> entries;
        std::vector<std::string> ticked;
        for (const NamedDesign& option : designs) {
            entries.push_back({option.name, Message::of(option.name)});
            if (std::ssize(ticked) < maxColumns && std::ranges::count(leftOut_, option.name) == 0) {
                ticked.push_back(option.name);
            }
        }
        if (ticked.empty()) {
            ticked.push_back(designs.front().name);
        }
        known_ = idsOf(entries);
        shown_->fill(entries, ticked);
        if (ticked.size() < entries.size()) {
            shown_->setText(labelText(Message::tr("%1 of %2 options").with(ticked.size(), entries.size())));
        }
        std::erase_if(designs, [&](const NamedDesign& option) { return std::ranges::count(ticked, option.name) == 0; });
    }

    Board* board_ = new Board;
    TickMenu* shown_ = new TickMenu("comparedOptions", Message::tr("Options"));
    QLabel* hint_ = plainLabel("muted", labelText(Message::tr("Change the copy, and see both here.")));
    std::vector<std::string> known_;
    std::vector<std::string> leftOut_;
};

} // namespace

Pages comparePages(Document& document) {
    return {new SideBySidePage(document), newChangesPage(document), newSweepPage(document)};
}

} // namespace fp::ui
