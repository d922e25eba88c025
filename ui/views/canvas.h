#pragma once

#include "ui/drawing/drawing.h"

#include <QWidget>

namespace fp::ui {

/// Shows a drawing over its legend, with zoom, pan, hover and picking, by mouse or by keyboard.
class Canvas : public QWidget {
    Q_OBJECT

public:
    Canvas();

    /// The zoom stays if the user set it and the new drawing is of the same size.
    void setDrawing(std::unique_ptr<Drawing> drawing, const Display& display);
    void clear() { drawing_.reset(); }
    void setHighlight(HighlightPtr highlight);
    const Viewport& viewport() const { return view_; }

    void zoom(double factor);
    void fit();

signals:
    void picked(const fp::Selection& selection);

private:
    /// The widget's size in the drawing's pixels, which are larger while presenting.
    QRectF area() const;
    /// Returns the position of the pointer in the drawing's pixels.
    QPointF placeOf(const QSinglePointEvent& event) const;
    void layOut();
    void zoomAt(QPointF anchor, double factor);
    void pan(QPointF by);
    Hit hitAt(QPointF point) const;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    enum class Framing : std::uint8_t { FirstSight, Whole, Users };

    std::unique_ptr<Drawing> drawing_;
    Display display_;
    QRectF bounds_;
    Viewport view_;
    Framing framing_ = Framing::FirstSight;
    QPointF grabbed_;
    bool dragging_ = false;
};

} // namespace fp::ui
