#include "ui/charts/cost_board.h"
#include "ui/support/display.h"
#include "ui/support/widgets.h"
#include "ui/views/view.h"

#include <QBoxLayout>
#include <QContextMenuEvent>
#include <QLabel>
#include <QMenu>

namespace fp::ui {
namespace {

/// The design with its size taken out: while this stays the same, an older curve is still right where it reaches.
Design apartFromSize(Design design) {
    design.groups[design.mainGroup(FabricId(0))].count = 0;
    design.name.clear();
    return design;
}

class CostView final : public View {
public:
    using View::View;

    bool hasPicture() const override { return true; }
    Picture picture() override { return pictureOfCharts(std::nullopt); }
    void await() override { job_.await(); }

private:
    ChartData data() const {
        return {.plan = *planner().plan(), .display = display(), .highlight = *planner().highlight(), .curve = curve_};
    }

    Picture pictureOfCharts(std::optional<ChartKind> only) {
        await();
        return costPicture(*planner().plan(), curve_, display(), only);
    }

    void showPlan() override {
        // Made on first sight, to keep the charts out of the start-up time.
        if (board_ == nullptr) {
            board_ = new CostBoard;
            auto* layout = new QVBoxLayout(this);
            layout->setContentsMargins({});
            layout->addWidget(board_, 1);
            complaint_ = plainLabel("complaint");
            complaint_->setObjectName("costComplaint");
            complaint_->setWordWrap(true);
            complaint_->setContentsMargins(14, 0, 10, 6);
            layout->addWidget(complaint_);
        }
        complaint_->hide();
        const Design& design = planner().plan()->design();
        if (Design rest = apartFromSize(design); rest != curveOf_) {
            curveOf_ = std::move(rest);
            curve_.clear();
        }
        board_->present(data());
        job_.start([design, &catalog = planner().catalog()](
                       const JobContext& context) { return costCurve(design, catalog, context); },
                   [this](std::vector<CostPoint> curve) {
                       curve_ = std::move(curve);
                       if (planner().plan()) {
                           board_->presentCurve(data());
                       }
                   });
    }

    void showFailure(const Message& reason) {
        complaint_->setText(
            display().text(Message::tr("The cost at other sizes could not be calculated. %1").with(reason)));
        complaint_->show();
    }

    void showHighlight() override { board_->present(data()); }

    bool rest() override {
        const bool unfinished = job_.running();
        job_.cancel();
        return unfinished;
    }

    void contextMenuEvent(QContextMenuEvent* event) override {
        const auto kind = board_ == nullptr ? std::nullopt : board_->chartAt(board_->mapFrom(this, event->pos()));
        if (!kind || planner().error()) {
            return;
        }
        QMenu menu(this);
        menu.addAction(labelText(Message::tr("Save \"%1\" as a picture…").with(titleOf(*kind))));
        if (menu.exec(event->globalPos()) != nullptr) {
            emit pictureOffered(pictureOfCharts(kind));
        }
    }

    CostBoard* board_ = nullptr;
    QLabel* complaint_ = nullptr;
    std::vector<CostPoint> curve_;
    Design curveOf_;
    BackgroundJob job_{[this](const Message& reason) { showFailure(reason); }};
};

} // namespace

View* newCostView(Document& /*document*/, Planner& planner) {
    return new CostView(planner);
}

} // namespace fp::ui
