#include "ui/report/pdf_pages.h"

#include <QIODevice>
#include <QPainter>
#include <QPdfWriter>

namespace fp::ui {
namespace {

/// Lets Qt write to a `ByteSink`.
class SinkDevice final : public QIODevice {
public:
    explicit SinkDevice(const ByteSink& sink) : sink_(sink) { QIODevice::open(WriteOnly); }

private:
    bool isSequential() const override { return true; }
    qint64 readData(char* /*bytes*/, qint64 /*maxSize*/) override { return -1; }
    qint64 writeData(const char* bytes, qint64 size) override {
        return sink_(std::string_view(bytes, size)) ? size : -1;
    }

    const ByteSink& sink_;
};

} // namespace

QPageLayout layoutOf(Paper paper, QPageLayout::Orientation orientation) {
    return {QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter), orientation, {}};
}

Status streamPdf(const ByteSink& sink, const QString& title, const QPageLayout& layout,
                 const std::function<void(QPainter&, const NextPage&)>& paint) {
    SinkDevice device(sink);
    QPdfWriter pdf(&device);
    pdf.setTitle(title);
    pdf.setCreator(QStringLiteral("Fabricplan"));
    pdf.setResolution(pdfDotsPerInch);
    pdf.setPageLayout(layout);
    QPainter painter;
    if (painter.begin(&pdf)) {
        paint(painter, [&] { pdf.newPage(); });
    }
    return painter.isActive() && painter.end() ? Status(Done()) : Message::tr("The PDF could not be created.");
}

} // namespace fp::ui
