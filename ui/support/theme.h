#pragma once

#include "core/bom/bom.h"

#include <QColor>
#include <QFont>

namespace fp::ui {

/// Media take the Okabe-Ito colours and roles a darker set after Tol, so both stay apart for colour-blind readers.
struct Theme {
    bool dark = false;
    QColor window;
    QColor surface;
    QColor subtle;
    QColor line;
    QColor text;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor good;
    QColor warning;
    QColor error;

    QColor of(Medium medium) const;
    QColor of(Role role) const;
    QColor of(Category category) const;
    QColor of(Severity severity) const;
    /// Black or white, whichever reads better on `fill`.
    static QColor inkOn(const QColor& fill);
    /// `color` faded towards the surface, for what a selection leaves out.
    QColor faded(const QColor& color, double strength = 0.22) const;
};

const Theme& lightTheme();
const Theme& darkTheme();

/// The application's font at a size in pixels, which is the same on screen, in SVG and in PDF.
QFont drawingFont(double pixels, QFont::Weight weight = QFont::Normal);

QPixmap swatch(const QColor& color);

} // namespace fp::ui
