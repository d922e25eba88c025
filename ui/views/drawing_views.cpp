#include "ui/drawing/floor_drawing.h"
#include "ui/drawing/rack_drawing.h"
#include "ui/drawing/topology_drawing.h"
#include "ui/support/display.h"
#include "ui/views/canvas.h"
#include "ui/views/segment_bar.h"
#include "ui/views/view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace fp::ui {
namespace {

constexpr double buttonZoom = 1.5;

/// Shows a canvas with a caption and zoom buttons. If the plan has several drawings of this kind, such as one per row
/// of racks, a list selects the part to show.
class DrawingView : public View {
public:
    explicit DrawingView(Planner& windowPlanner)
        : View(windowPlanner), canvas_(new Canvas), caption_(new QLabel), parts_(new QComboBox) {
        auto* bar = new QHBoxLayout;
        bar->setContentsMargins(14, 6, 10, 0);
        bar->setSpacing(4);
        caption_->setTextFormat(Qt::PlainText);
        caption_->setProperty("muted", true);
        caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        parts_->setAccessibleName(labelText(Message::tr("Drawing to show")));
        parts_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        // An explicit minimum lets the list shrink, so that a long fabric name cannot widen the window.
        parts_->setMinimumWidth(80);
        bar->addWidget(caption_, 1);
        hint_->setProperty("muted", true);
        hint_->setFont(drawingFont(11));
        bar->addWidget(hint_);
        bar->addSpacing(6);
        bar->addWidget(parts_);
        addButton(*bar, "zoom-out", Message::tr("Zoom out"), [this] { canvas_->zoom(1 / buttonZoom); });
        addButton(*bar, "zoom-in", Message::tr("Zoom in. You can also scroll to zoom and drag to pan."),
                  [this] { canvas_->zoom(buttonZoom); });
        addButton(*bar, "fit", Message::tr("Fit the whole drawing"), [this] { canvas_->fit(); });
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addLayout(bar);
        layout->addWidget(canvas_, 1);
        canvas_->setAccessibleName(labelText(Message::tr("Drawing")));
        connect(canvas_, &Canvas::picked, &windowPlanner, &Planner::select);
        connect(parts_, &QComboBox::activated, this, [this](int index) {
            chosen_ = index;
            draw();
        });
    }

    bool hasPicture() const override { return true; }
    Picture picture() override {
        std::shared_ptr<Drawing> page = drawing(std::max(0, parts_->currentIndex()), true);
        page->setHighlight(planner().highlight());
        return pictureOf(*planner().plan(), std::move(page), display());
    }

protected:
    /// Creates the drawing of one part. `forPage` is true for an export and false for the screen.
    virtual std::unique_ptr<Drawing> drawing(Count part, bool forPage) const = 0;
    /// Returns the names of the parts, or an empty list if there is only one drawing.
    virtual QStringList parts() const { return {}; }
    /// Returns the index of the part to show. `chosen` is the part that the user selected in the list, if any.
    virtual Count partToShow(std::optional<Count> chosen) const { return chosen.value_or(0); }

private:
    void addButton(QBoxLayout& bar, const QString& icon, const Message& tip, const std::function<void()>& action) {
        auto* button = new QToolButton;
        button->setObjectName(icon);
        button->setIcon(QIcon(":/icons/" + icon + ".svg"));
        button->setToolTip(labelText(tip));
        button->setAccessibleName(labelText(tip));
        connect(button, &QToolButton::clicked, this, action);
        bar.addWidget(button);
    }

    void showPlan() override {
        parts_->clear();
        parts_->addItems(parts());
        parts_->setVisible(parts_->count() > 1);
        if (chosen_ && *chosen_ >= parts_->count()) {
            chosen_.reset();
        }
        parts_->setCurrentIndex(static_cast<int>(partToShow(chosen_)));
        draw();
    }

    void showHighlight() override {
        if (const Count part = partToShow(parts_->currentIndex());
            parts_->count() > 1 && part != parts_->currentIndex()) {
            parts_->setCurrentIndex(static_cast<int>(part));
            draw();
        } else {
            canvas_->setHighlight(planner().highlight());
            showCaption();
        }
    }

    /// A hidden drawing would keep a whole plan alive.
    bool suspend() override {
        canvas_->clear();
        return true;
    }

    void draw() {
        std::unique_ptr<Drawing> next = drawing(std::max(0, parts_->currentIndex()), false);
        if (planner().highlight()->active()) {
            next->setHighlight(planner().highlight());
        }
        drawingCaption_ = next->caption(display());
        showCaption();
        canvas_->setDrawing(std::move(next), display());
    }

    void showCaption() {
        const auto* link = std::get_if<SelectedLink>(&planner().highlight()->selection);
        caption_->setText(link != nullptr ? display().text(lengthSum(*planner().plan(), link->link)) : drawingCaption_);
        caption_->setToolTip(tooltip({}, {caption_->text()}));
        hint_->setVisible(link == nullptr && !display().presenting());
    }

    Canvas* canvas_;
    QLabel* caption_;
    QComboBox* parts_;
    QLabel* hint_ = new QLabel(labelText(Message::tr("Drag to pan, scroll to zoom")));
    QString drawingCaption_;
    std::optional<Count> chosen_;
};

class FloorView final : public DrawingView {
public:
    using DrawingView::DrawingView;

private:
    std::unique_ptr<Drawing> drawing(Count /*part*/, bool /*forPage*/) const override {
        return floorDrawing(planner().plan());
    }
};

class RacksView final : public DrawingView {
public:
    using DrawingView::DrawingView;

private:
    std::unique_ptr<Drawing> drawing(Count part, bool forPage) const override {
        return rackDrawing(planner().plan(), part + 1, forPage);
    }

    QStringList parts() const override {
        QStringList rows;
        for (Count row = 1; row <= planner().plan()->layout.rows; ++row) {
            rows << labelText(Message::tr("Row %1").with(row));
        }
        return rows;
    }

    /// Returns a row that contains part of the selection, and prefers the row that the user chose.
    Count partToShow(std::optional<Count> chosen) const override {
        const Plan& plan = *planner().plan();
        const Highlight& highlight = *planner().highlight();
        if (const auto* racks = std::get_if<SelectedRacks>(&highlight.selection)) {
            return plan.layout.racks[racks->racks.front()].row - 1;
        }
        if (const auto* devices = std::get_if<SelectedDevices>(&highlight.selection)) {
            return plan.rackOf(devices->devices.front()).row - 1;
        }
        const Count wanted = chosen.value_or(mainNetworkRow(plan) - 1);
        std::optional<Count> selectedRow;
        for (const RackId rack : plan.layout.racks.ids()) {
            if (const Count row = plan.layout.racks[rack].row - 1;
                highlight.shows(rack) && (!selectedRow || row == wanted)) {
                selectedRow = row;
            }
        }
        return selectedRow.value_or(wanted);
    }
};

class TopologyView final : public DrawingView {
public:
    using DrawingView::DrawingView;

private:
    std::unique_ptr<Drawing> drawing(Count part, bool /*forPage*/) const override {
        const auto [fabric, subnet] = networks()[part];
        return topologyDrawing(planner().plan(), fabric, subnet);
    }

    /// Lists each fabric as a whole, followed by its subnets if it has several.
    std::vector<std::pair<FabricId, std::optional<Count>>> networks() const {
        std::vector<std::pair<FabricId, std::optional<Count>>> all;
        for (const FabricId fabric : planner().plan()->sizing.fabrics.ids()) {
            const Count subnets = planner().plan()->sizing.fabrics[fabric].subnets();
            all.emplace_back(fabric, std::nullopt);
            if (subnets > 1) {
                for (Count subnet = 0; subnet < subnets; ++subnet) {
                    all.emplace_back(fabric, subnet);
                }
            }
        }
        return all;
    }

    QStringList parts() const override {
        QStringList names;
        for (const auto& [fabric, subnet] : networks()) {
            names << labelText(subnetName(*planner().plan(), fabric, subnet));
        }
        return names;
    }
};

} // namespace

View* newFloorView(Document& /*document*/, Planner& planner) {
    return new FloorView(planner);
}
View* newRacksView(Document& /*document*/, Planner& planner) {
    return new RacksView(planner);
}
View* newTopologyView(Document& /*document*/, Planner& planner) {
    return new TopologyView(planner);
}

} // namespace fp::ui
