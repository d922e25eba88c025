#pragma once

#include "core/report/highlight.h"
#include "ui/support/display.h"

#include <QMarginsF>
#include <QRectF>

class QPainter;

namespace fp::ui {

using PlanPtr = std::shared_ptr<const Plan>;
using HighlightPtr = std::shared_ptr<const Highlight>;

/// Which part of a drawing is where on the paint device.
struct Viewport {
    QRectF screen;
    QPointF origin; ///< Where the drawing's (0, 0) falls.
    double scale = 1;

    QPointF toScreen(QPointF point) const { return origin + point * scale; }
    QRectF toScreen(const QRectF& rect) const { return {toScreen(rect.topLeft()), rect.size() * scale}; }
    QPointF toDrawing(QPointF point) const { return (point - origin) / scale; }
    QRectF visible() const { return {toDrawing(screen.topLeft()), screen.size() / scale}; }

    /// `part` of a drawing, centred and as large as fits.
    static Viewport fitting(const QRectF& part, const QRectF& screen, const QMarginsF& margins);
};

struct Hit {
    Selection selection;
    QString tip;
};

struct LegendEntry {
    enum class Mark : std::uint8_t { Box, Line, Dashes, Outline, Hatched };
    QColor color;
    QString label;
    Mark mark = Mark::Box;
};

/// A picture of a plan. The same painter serves the screen, SVG, PNG and PDF.
class Drawing {
public:
    virtual ~Drawing() = default;

    /// Lays itself out for `room`, in pixels, and gives its bounds in its own units.
    virtual QRectF arrange(QSizeF room) = 0;
    /// The part to show first, if the whole would be too small to read.
    virtual QRectF firstSight(const QRectF& bounds, QSizeF /*room*/) const { return bounds; }
    /// Pixels kept clear round the drawing, for labels that do not scale.
    virtual QMarginsF margins() const { return {8, 8, 8, 8}; }
    /// The scale at which its detail can be read, which decides the size of its page.
    virtual double legibleScale() const { return 1; }
    /// The scale past which zooming shows nothing more.
    virtual double closestScale() const { return 6; }

    virtual void paint(QPainter& painter, const Viewport& view, const Display& display) const = 0;
    virtual Hit hitAt(QPointF point, const Display& display) const = 0;
    virtual QString caption(const Display& display) const = 0;
    virtual std::vector<LegendEntry> legend(const Display& display) const = 0;
    virtual void setHighlight(HighlightPtr highlight) { highlight_ = std::move(highlight); }

protected:
    explicit Drawing(PlanPtr plan) : plan_(std::move(plan)), highlight_(std::make_shared<Highlight>()) {}
    const Plan& plan() const { return *plan_; }
    const Highlight& highlight() const { return *highlight_; }

private:
    PlanPtr plan_;
    HighlightPtr highlight_;
};

/// What hovering says, the same in every drawing.
Hit hitRack(const Plan& plan, RackId rack, const Display& display);
Hit hitDevice(const Plan& plan, DeviceId device, const Display& display);

} // namespace fp::ui
