#include "ui/report/picture_formats.h"

#include "core/io/files.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace fp::ui {
namespace {

constexpr int dotsPerInch = 96;

bool paintOn(QPaintDevice& device, const Picture& picture) {
    QPainter painter;
    if (!painter.begin(&device)) {
        return false;
    }
    picture.paint(painter);
    return painter.end();
}

QByteArray asPng(const Picture& picture) {
    constexpr int pixelRatio = 2;
    QImage image(picture.size * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    QBuffer buffer;
    return paintOn(image, picture) && image.save(&buffer, "PNG") ? buffer.data() : QByteArray();
}

QByteArray asSvg(const Picture& picture) {
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(dotsPerInch);
    svg.setSize(picture.size);
    svg.setViewBox(QRect(QPoint(), picture.size));
    // Before version 6.5, Qt does not escape markup in the title.
    svg.setTitle(QT_VERSION < QT_VERSION_CHECK(6, 5, 0) ? picture.title.toHtmlEscaped() : picture.title);
    svg.setDescription(QStringLiteral("Fabricplan"));
    if (!paintOn(svg, picture)) {
        return {};
    }
    // Qt names only one font, so a viewer that lacks it would fall back to a serif font.
    const QByteArray family = "font-family=\"" + drawingFont(1).family().toUtf8();
    return QByteArray(buffer.data()).replace(family + '"', family + ", Helvetica, Arial, sans-serif\"");
}

QByteArray asPdf(const Picture& picture) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(picture.title);
    pdf.setCreator(QStringLiteral("Fabricplan"));
    pdf.setResolution(dotsPerInch);
    pdf.setPageSize(QPageSize(QSizeF(picture.size) / dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    return paintOn(pdf, picture) ? buffer.data() : QByteArray();
}

} // namespace

std::span<const PictureFormat> pictureFormats() {
    static const std::vector<PictureFormat> table = {{"png", "png", Message::tr("Image (PNG)"), asPng},
                                                     {"svg", "svg", Message::tr("Vector drawing (SVG)"), asSvg},
                                                     {"view-pdf", "pdf", Message::tr("Single page (PDF)"), asPdf}};
    return table;
}

Status savePicture(const Picture& picture, const PictureFormat& format, const std::filesystem::path& path) {
    const QByteArray bytes = format.encode(picture);
    if (bytes.isEmpty()) {
        return Message::tr("Cannot write %1: the image could not be rendered.").with(pathText(path));
    }
    return writeFile(path, std::string_view(bytes.constData(), bytes.size()));
}

} // namespace fp::ui
