#include "ui/drawing/diagram_painting.h"

#include <QPainter>
#include <QThreadPool>

#include <future>

namespace fp::ui {
namespace {

constexpr double minFontSize = 7.5;
constexpr double glyphFontSize = 12;

Medium mostCommonMedium(const ByMedium<Count>& links) {
    return std::ranges::max(ByMedium<Count>::keys(), {}, [&](Medium medium) { return links[medium]; });
}

/// Qt draws a line several times faster than a path that consists of one line.
void stroke(QPainter& painter, const QPainterPath& path) {
    if (path.elementCount() == 2) {
        painter.drawLine(QLineF(path.elementAt(0), path.elementAt(1)));
    } else {
        painter.drawPath(path);
    }
}

/// Runs `draw` on a thread of Qt's pool if one is free, and waits for it. Qt 6.4 distributes the pixels of each long
/// line over that pool, which takes longer than drawing them. It does not do so when it is already on one of those
/// threads.
void runOnPoolThread(const std::function<void()>& draw) {
    // The task passes any exception back to this thread. On a pool thread, an exception would end the program.
    const auto task = std::make_shared<std::packaged_task<void()>>(draw);
    std::future<void> drawn = task->get_future();
    if (!QThreadPool::globalInstance()->tryStart([task] { (*task)(); })) {
        (*task)();
    }
    drawn.get();
}

/// Returns 0 for up to about 30 lines, rising to 1 at about 300. Crowded lines are drawn thinner and fainter, so that
/// their pattern remains visible.
double crowdingOf(Count lines) {
    return std::clamp(std::log10(quotient(lines + 1, 30)), 0.0, 1.0);
}

QPen mediumPen(const Panel& panel, const GlyphEdge& edge, double crowding, const Theme& theme) {
    const Qt::PenStyle style = edge.wraparound ? Qt::DashLine : Qt::SolidLine;
    if (!edge.selected()) {
        return {theme.faded(theme.muted, 0.14), 0.8, style};
    }
    QColor color = theme.of(mostCommonMedium(edge.selectedLinks));
    // Host links do not cross each other, so they are never crowded.
    if (panel.glyphs[edge.to].role == Role::Host) {
        return {color, 2.2, style};
    }
    const double opacity = 1 - (0.42 * crowding);
    if (edge.wraparound) {
        color.setAlphaF(static_cast<float>(opacity - 0.15));
        return {color, 1.1, style};
    }
    color.setAlphaF(static_cast<float>(opacity));
    return {color, 2 - (1.1 * crowding), style};
}

/// The selected edges are painted last, so that they are on top.
void paintEdgesByMedium(QPainter& painter, const WiredPanel& wired, const Theme& theme) {
    // The lines of a torus or a mesh hardly overlap, however many there are.
    constexpr double latticeCrowding = 0.3;
    const bool isTorusOrMesh = wired.panel.wraparoundOffset > 0 && wired.panel.curvature == 0;
    const double crowding =
        isTorusOrMesh ? latticeCrowding : crowdingOf(std::ranges::count_if(wired.edges, &GlyphEdge::selected));
    painter.setBrush(Qt::NoBrush);
    for (const bool selected : {false, true}) {
        for (const GlyphEdge& edge : wired.edges) {
            if (edge.selected() == selected) {
                painter.setPen(mediumPen(wired.panel, edge, crowding, theme));
                stroke(painter, wired.pathOf(edge));
            }
        }
    }
}

/// The edges with failures or the highest loads are painted last, so that they are on top.
void paintEdgesByLoad(QPainter& painter, const WiredPanel& wired, const LoadOverlay& overlay, const Theme& theme) {
    std::vector<GlyphEdge> edges = wired.edges;
    std::ranges::stable_sort(edges, {},
                             [](const GlyphEdge& edge) { return std::pair(edge.failedLinks > 0, edge.maxLoad); });
    const double crowding = crowdingOf(std::ssize(edges));
    painter.setBrush(Qt::NoBrush);
    for (const GlyphEdge& edge : edges) {
        QPen pen = overlay.penFor(edge.maxLoad, theme);
        pen.setWidthF(pen.widthF() * (1.6 - crowding));
        painter.setPen(pen);
        stroke(painter, wired.pathOf(edge));
        const bool partlyFailed = edge.failedLinks > 0 && edge.maxLoad >= 0;
        if (partlyFailed) {
            painter.setPen(overlay.penFor(LoadOverlay::outOfService, theme));
            stroke(painter, wired.pathOf(edge));
        }
    }
}

QString glyphLabel(const WiredPanel& wired, Count index, const Plan& plan) {
    const Glyph& glyph = wired.panel.glyphs[index];
    const GlyphDevices& devices = wired.devices[index];
    if (devices.failed > 0) {
        return devices.count == 1 ? QStringLiteral("✕") : u'−' + numberText(devices.failed);
    }
    if (!glyph.label.isEmpty()) {
        return glyph.label;
    }
    if (glyph.role == Role::Host) {
        constexpr double minWidthForNoun = 90;
        return glyph.box.width() > minWidthForNoun ? labelText(counted(devices.count, Role::Host))
                                                   : numberText(devices.count);
    }
    // Among glyphs that show counts, a single switch shows "×1", since its number would be mistaken for a count.
    const bool othersShowCounts = glyph.role == Role::DirectSwitch && wired.devices.front().count > 1;
    if (devices.count > 1 || othersShowCounts) {
        return u'×' + numberText(devices.count);
    }
    return QString::number(plan.wiring.devices[devices.first].index + 1);
}

bool showsLabel(const Glyph& glyph) {
    if (!glyph.label.isEmpty()) {
        return true;
    }
    // Glyphs that are too small for three digits show no number at all, so that a grid is never partly labeled.
    constexpr double widthOfThreeDigits = 21;
    const bool tooSmall = glyph.role == Role::DirectSwitch && glyph.box.width() < widthOfThreeDigits;
    return glyph.shape == GlyphShape::Box && !tooSmall;
}

QColor glyphColor(const Glyph& glyph, const GlyphDevices& devices, const Theme& theme) {
    if (devices.failed > 0) {
        return theme.error;
    }
    return devices.selected ? theme.of(glyph.role) : theme.faded(theme.of(glyph.role), 0.3);
}

void paintGlyph(QPainter& painter, const WiredPanel& wired, Count index, const Plan& plan, const Theme& theme) {
    const Glyph& glyph = wired.panel.glyphs[index];
    const GlyphDevices& devices = wired.devices[index];
    if (devices.count == 0) {
        return;
    }
    const QColor fill = glyphColor(glyph, devices, theme);
    const double radius = glyph.shape == GlyphShape::Round ? glyph.box.height() / 2 : 4;
    painter.setPen(QPen(theme.surface, 1));
    // A second box behind the first shows that the glyph represents several switches.
    if (devices.count > 1 && glyph.shape == GlyphShape::Box && glyph.role != Role::Host) {
        painter.setBrush(theme.faded(fill, 0.45));
        painter.drawRoundedRect(glyph.box.translated(2.5, -2.5), radius, radius);
    }
    painter.setBrush(fill);
    painter.drawRoundedRect(glyph.box, radius, radius);

    if (!showsLabel(glyph)) {
        return;
    }
    const QString label = glyphLabel(wired, index, plan);
    const QSizeF needed = QFontMetricsF(drawingFont(glyphFontSize, QFont::Medium)).size(0, label);
    const double fontSize = glyphFontSize * std::min({1.0, (glyph.box.width() - 4) / needed.width(),
                                                      (glyph.box.height() - 2) / needed.height()});
    if (fontSize >= minFontSize) {
        painter.setFont(drawingFont(std::floor(fontSize + 0.3), QFont::Medium));
        painter.setPen(Theme::textColorOn(fill));
        painter.drawText(glyph.box, Qt::AlignCenter | Qt::TextDontClip, label);
    }
}

} // namespace

void paintAnnotation(QPainter& painter, const Annotation& annotation, const Theme& theme) {
    if (annotation.style == Annotation::Style::Frame) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.subtle);
        painter.drawRoundedRect(annotation.box, 7, 7);
        painter.setFont(drawingFont(11));
        painter.setPen(theme.muted);
        painter.drawText(annotation.box.adjusted(0, 0, 0, -4), Qt::AlignHCenter | Qt::AlignBottom | Qt::TextDontClip,
                         annotation.text);
        return;
    }
    const bool isHeading = annotation.style == Annotation::Style::Heading;
    painter.setFont(isHeading ? drawingFont(14, QFont::DemiBold) : drawingFont(12));
    painter.setPen(isHeading ? theme.text : theme.muted);
    painter.drawText(annotation.box, static_cast<int>(annotation.alignment) | Qt::TextDontClip, annotation.text);
}

void paintPanel(QPainter& painter, const WiredPanel& wired, const Plan& plan, const LoadOverlay* overlay,
                const Theme& theme) {
    runOnPoolThread([&] {
        if (overlay != nullptr) {
            paintEdgesByLoad(painter, wired, *overlay, theme);
        } else {
            paintEdgesByMedium(painter, wired, theme);
        }
    });
    // The glyphs are painted from last to first, so that the front layer of a three-dimensional lattice is on top.
    for (Count index = std::ssize(wired.devices) - 1; index >= 0; --index) {
        paintGlyph(painter, wired, index, plan, theme);
    }
}

} // namespace fp::ui
