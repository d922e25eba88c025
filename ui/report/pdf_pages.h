#pragma once

#include "core/export/export_options.h"
#include "core/io/files.h"

#include <QPageLayout>

class QPainter;

namespace fp::ui {

inline constexpr int pdfDotsPerInch = 96;

/// Returns a page layout that has no margins.
QPageLayout layoutOf(Paper paper, QPageLayout::Orientation orientation);

using NextPage = std::function<void()>;

/// Streams a PDF file to `sink` while `paint` draws its pages. The first page is already open when `paint` is called.
Status streamPdf(const ByteSink& sink, const QString& title, const QPageLayout& layout,
                 const std::function<void(QPainter&, const NextPage&)>& paint);

} // namespace fp::ui
