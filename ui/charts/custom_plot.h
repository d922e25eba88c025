#pragma once

#include "ui/support/display.h"

#include <qcustomplot.h>

/// What the files that use QCustomPlot share. It is slow to compile, so no others include it.
namespace fp::ui {

class FormattedTicker final : public QCPAxisTicker {
public:
    explicit FormattedTicker(std::function<QString(double)> format) : format_(std::move(format)) { setTickCount(4); }

private:
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        return format_(tick);
    }

    std::function<QString(double)> format_;
};

inline void styleAxes(QCustomPlot& plot, const Display& display) {
    const Theme& theme = display.theme();
    plot.setBackground(theme.surface);
    for (QCPAxis* axis : {plot.xAxis, plot.yAxis}) {
        axis->setBasePen(Qt::NoPen);
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setTickLabelFont(display.font(11));
        axis->setTickLabelColor(theme.muted);
        axis->setLabelFont(display.font(11));
        axis->setLabelColor(theme.muted);
        axis->grid()->setPen(QPen(theme.faded(theme.line, 0.6)));
        axis->grid()->setZeroLinePen(QPen(theme.line));
    }
    plot.xAxis->grid()->setVisible(false);
}

inline void styleLegend(QCustomPlot& plot, const Display& display) {
    const Theme& theme = display.theme();
    plot.legend->setFont(display.font(11));
    plot.legend->setTextColor(theme.text);
    plot.legend->setBorderPen(Qt::NoPen);
    plot.legend->setBrush(Qt::NoBrush);
    plot.legend->setIconSize(qRound(display.magnification * 14), qRound(display.magnification * 11));
    plot.legend->setIconTextPadding(3);
}

/// In a line of its own above the axes, where it hides no curve.
inline void placeLegendInRow(QCustomPlot& plot, int place) {
    auto* row = new QCPLayoutGrid;
    plot.plotLayout()->insertRow(place);
    plot.plotLayout()->addElement(place, 0, row);
    row->addElement(0, 0, plot.legend);
    row->addElement(0, 1, new QCPLayoutElement(&plot));
    row->setColumnStretchFactor(0, 0.001);
    plot.legend->setFillOrder(QCPLegend::foColumnsFirst);
    plot.legend->setMargins({10, 2, 0, 0});
    plot.plotLayout()->setRowSpacing(0);
    plot.plotLayout()->setRowStretchFactor(place, 0.001);
}

inline void paintAsVectors(QCustomPlot& plot, QPainter& painter, const QRect& area) {
    // QCustomPlot needs its own kind of painter, so it records the strokes and they are played to this one.
    QPicture strokes;
    QCPPainter recorder(&strokes);
    recorder.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching | QCPPainter::pmNonCosmetic);
    plot.toPainter(&recorder, area.width(), area.height());
    recorder.end();
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(quotient(strokes.logicalDpiX(), painter.device()->logicalDpiX()),
                  quotient(strokes.logicalDpiY(), painter.device()->logicalDpiY()));
    painter.drawPicture(0, 0, strokes);
    painter.restore();
}

} // namespace fp::ui
