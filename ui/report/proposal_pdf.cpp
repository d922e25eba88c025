#include "core/plan/names.h"
#include "ui/drawing/comparison_sheet.h"
#include "ui/drawing/floor_drawing.h"
#include "ui/drawing/rack_drawing.h"
#include "ui/drawing/topology_drawing.h"
#include "ui/report/documents.h"
#include "ui/report/pdf_pages.h"
#include "ui/report/picture.h"
#include "ui/report/report_html.h"
#include "ui/support/display.h"

#include <QAbstractTextDocumentLayout>
#include <QDate>
#include <QPainter>
#include <QTextBlock>
#include <QTextCursor>

namespace fp::ui {
namespace {

constexpr double margin = 48;
constexpr double headHeight = 58;
constexpr double footHeight = 20;
constexpr Count maxRackRows = 8;
constexpr Count optionsPerPage = 4;

struct Page {
    QString chapter;
    QString caption;
    std::function<void(QPainter&)> paint; ///< Within the body, from its corner.
};

void write(QPainter& painter, const QRectF& area, const QString& text, const QFont& font, const QColor& color,
           int flags = Qt::AlignLeft | Qt::AlignVCenter) {
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(
        area, flags,
        (flags & Qt::TextWordWrap) != 0 ? text : QFontMetricsF(font).elidedText(text, Qt::ElideRight, area.width()));
}

/// Returns the largest font size, up to `maxPixels`, at which `text` fits on one line of `width`.
int fittingFontSize(const QString& text, double width, int maxPixels, QFont::Weight weight) {
    int pixels = maxPixels;
    while (pixels > 1 && QFontMetricsF(drawingFont(pixels, weight)).horizontalAdvance(text) > width) {
        --pixels;
    }
    return pixels;
}

/// Qt would leave a heading alone at the foot of a page.
void keepHeadingsWithTheirTables(QTextDocument& document, const Report& report, const Display& display) {
    constexpr double minRoom = 110;
    const double height = document.pageSize().height();
    QStringList titles;
    for (const ReportSection& section : report) {
        titles << display.text(section.title);
    }
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        if (cursor.currentTable() == nullptr && titles.contains(block.text()) &&
            std::fmod(document.documentLayout()->blockBoundingRect(block).top(), height) > height - minRoom) {
            QTextBlockFormat format;
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            cursor.mergeBlockFormat(format);
        }
    }
}

class Book {
public:
    Book(PlanPtr plan, const Proposal& proposal, Display display, QSizeF page)
        : plan_(std::move(plan)), proposal_(proposal), display_(std::move(display)), page_(page),
          body_(margin, margin + headHeight - 16, page.width() - (2 * margin),
                page.height() - (2 * margin) - headHeight - footHeight + 32) {
        addText(Message::tr("Summary"), proposal.summary);
        addOptions();
        for (const FabricId fabric : plan_->sizing.fabrics.ids()) {
            addDrawing(Message::tr("Topology"), topologyDrawing(plan_, fabric, std::nullopt));
        }
        addDrawing(Message::tr("Floor plan"), floorDrawing(plan_));
        addRacks();
        if (proposal.priced) {
            pages_.push_back({labelText(Message::tr("Cost")),
                              {},
                              costCharts(*plan_, proposal.curve, body_.size().toSize(), display_)});
        }
        addText(Message::tr("Bill of materials"), proposal.bill);
        addText(Message::tr("Ratios and assumptions"), proposal.basis);
        addText(Message::tr("Checklists"), proposal.checklists);
    }

    void paint(QPainter& painter, const NextPage& nextPage) const {
        const Theme& theme = lightTheme();
        paintCover(painter);
        for (const Page& page : pages_) {
            nextPage();
            write(painter, {margin, margin - 20, body_.width(), 32}, page.chapter, drawingFont(22, QFont::DemiBold),
                  theme.text);
            write(painter, {margin, margin + 12, body_.width(), 20}, page.caption, drawingFont(13), theme.muted);
            const QRectF foot(margin, body_.bottom() + 6, body_.width(), footHeight);
            write(painter, foot.adjusted(0, 0, -120, 0), labelText(designTitle(plan_->design())), drawingFont(11),
                  theme.muted);
            write(painter, foot,
                  labelText(Message::tr("Page %1 of %2").with(2 + (&page - pages_.data()), pages_.size() + 1)),
                  drawingFont(11), theme.muted, Qt::AlignRight | Qt::AlignVCenter);
            painter.save();
            painter.translate(body_.topLeft());
            page.paint(painter);
            painter.restore();
        }
    }

private:
    void addText(const Message& chapter, const Report& report) {
        const auto document = std::make_shared<QTextDocument>();
        document->setDocumentMargin(0);
        document->setUseDesignMetrics(true);
        const auto pagesAt = [&](double pixels) {
            document->setDefaultFont(drawingFont(pixels));
            document->setHtml(reportHtml(report, display_));
            document->setPageSize(body_.size());
            keepHeadingsWithTheirTables(*document, report, display_);
            return document->pageCount();
        };
        // Smaller type is better than a last page with a line or two.
        if (const int smaller = pagesAt(12); smaller < pagesAt(13)) {
            pagesAt(12);
        }
        for (int page = 0; page < document->pageCount(); ++page) {
            const QRectF part(QPointF(0, page * body_.height()), body_.size());
            pages_.push_back({labelText(chapter), page > 0 ? labelText(Message::tr("Continued")) : QString(),
                              [document, part](QPainter& painter) {
                                  QAbstractTextDocumentLayout::PaintContext context;
                                  context.palette.setColor(QPalette::Text, lightTheme().text);
                                  context.clip = part;
                                  painter.translate(0, -part.top());
                                  painter.setClipRect(part);
                                  document->documentLayout()->draw(&painter, context);
                              }});
        }
    }

    void addDrawing(const Message& chapter, const std::shared_ptr<Drawing>& drawing, const QString& remark = {}) {
        const QRectF area(QPointF(), body_.size());
        drawing->arrange(area.size());
        pages_.push_back({labelText(chapter), remark + drawing->caption(display_),
                          [drawing, area, display = display_](QPainter& painter) {
                              paintWithLegend(painter, *drawing, area, display);
                          }});
    }

    void addOptions() {
        const Design& design = plan_->design();
        const std::vector<ComparedOption>& all = proposal_.options;
        for (Count first = 0; first < std::ssize(all); first += optionsPerPage) {
            const std::vector some(all.begin() + first,
                                   all.begin() + std::min(first + optionsPerPage, std::ssize(all)));
            const std::string& current = design.options[design.currentOption].name;
            for (const auto part : {ComparisonSheet::Part::Figures, ComparisonSheet::Part::CostsAndChoices}) {
                const auto sheet = std::make_shared<ComparisonSheet>(some, RatingBasis(), current, display_, part);
                pages_.push_back(
                    {labelText(Message::tr("Options compared")),
                     labelText(Message::tr("The rest of this proposal is of the option \"%1\".").with(current)),
                     [sheet, room = body_.size()](QPainter& painter) {
                         const double scale = std::min(1.0, room.height() / sheet->heightAt(room.width()));
                         painter.scale(scale, scale);
                         sheet->paint(painter, room.width() / scale, lightTheme(), true);
                     }});
            }
        }
    }

    /// Of a large floor, the first rows and the one with the most network racks.
    void addRacks() {
        const Count rows = plan_->layout.rows;
        const Count busiest = busiestRow(*plan_);
        const Count inTurn =
            rows <= maxRackRows || busiest <= maxRackRows ? std::min(rows, maxRackRows) : maxRackRows - 1;
        const QString remark = rows <= maxRackRows
                                   ? QString()
                                   : labelText(Message::tr("%1 of the %2 rows are shown. ").with(maxRackRows, rows));
        for (Count row = 1; row <= rows; ++row) {
            const auto stands = [&](const Rack& rack) { return rack.row == row && !rack.later; };
            if ((row <= inTurn || row == busiest) && std::ranges::any_of(plan_->layout.racks, stands)) {
                addDrawing(Message::tr("Rack elevations"), rackDrawing(plan_, row, true), remark);
            }
        }
    }

    void paintCover(QPainter& painter) const {
        const Theme& theme = lightTheme();
        const Design& design = plan_->design();
        const QColor navy(0x1F3A5F);
        const double left = 72;
        const double width = page_.width() - (2 * left);
        const double band = page_.height() * 0.42;
        painter.fillRect(QRectF(0, 0, page_.width(), band), navy);
        const QColor pale(0xBFD3EA);
        write(painter, {left, 64, width, 24}, labelText(Message::tr("Proposal for a cluster interconnect")),
              drawingFont(17), pale);
        const QString title = labelText(designTitle(withoutOptions(design)));
        write(painter, {left, 96, width, band - 170}, title, drawingFont(title.size() > 80 ? 26 : 42, QFont::DemiBold),
              Qt::white, Qt::AlignBottom | Qt::TextWordWrap);
        if (design.options.size() > 1) {
            write(painter, {left, band - 68, width, 28}, qs(design.options[design.currentOption].name), drawingFont(20),
                  pale);
        }
        paintHeadline(painter, {left, band + 34}, width);
        double y = band + 140;
        painter.fillRect(QRectF(left, y - 22, width, 1), theme.line);
        for (const auto& [label, text] :
             {std::pair(Message::tr("Prepared for"), qs(design.customer)),
              std::pair(Message::tr("Prepared by"), qs(design.author)),
              std::pair(
                  Message::tr("Date"),
                  QLocale().toString(QDate::currentDate(), QLocale().dateFormat().remove("dddd, ").remove("dddd ")))}) {
            if (!text.isEmpty()) {
                write(painter, {left, y, width / 2, 18}, labelText(label), drawingFont(12), theme.muted);
                write(painter, {left, y + 18, (width / 2) - 20, 60}, text,
                      drawingFont(text.size() > 90 ? 12 : 17, QFont::Medium), theme.text,
                      Qt::AlignTop | Qt::TextWordWrap);
                y += 76;
            }
        }
        paintContents(painter, {left + (width * 0.56), band + 138, width * 0.44, 22});
    }

    /// Paints the headline figures side by side, each above its caption. If a figure is too long for its box, all the
    /// figures are set in a smaller font, so that they still match. The same goes for the captions.
    void paintHeadline(QPainter& painter, QPointF topLeft, double width) const {
        // The first figure is usually the total price, which is the longest.
        constexpr double firstColumnWeight = 1.7;
        constexpr double columnGap = 12;
        constexpr double figureHeight = 36;
        constexpr double captionHeight = 20;
        const double columnWidth = width / (static_cast<double>(proposal_.headline.size()) - 1 + firstColumnWeight);
        const auto boxWidthOf = [&](std::size_t column) {
            return (column == 0 ? columnWidth * firstColumnWeight : columnWidth) - columnGap;
        };

        int figureSize = 25;
        int captionSize = 13;
        for (std::size_t column = 0; column < proposal_.headline.size(); ++column) {
            const auto& [figure, caption] = proposal_.headline[column];
            figureSize = fittingFontSize(display_.text(figure), boxWidthOf(column), figureSize, QFont::DemiBold);
            captionSize = fittingFontSize(display_.text(caption), boxWidthOf(column), captionSize, QFont::Normal);
        }

        constexpr int flags = Qt::AlignLeft | Qt::AlignVCenter | Qt::TextDontClip;
        double left = topLeft.x();
        for (std::size_t column = 0; column < proposal_.headline.size(); ++column) {
            const auto& [figure, caption] = proposal_.headline[column];
            const QRectF figureBox(left, topLeft.y(), boxWidthOf(column), figureHeight);
            const QRectF captionBox(left, figureBox.bottom(), figureBox.width(), captionHeight);
            painter.setFont(drawingFont(figureSize, QFont::DemiBold));
            painter.setPen(lightTheme().text);
            painter.drawText(figureBox, flags, display_.text(figure));
            painter.setFont(drawingFont(captionSize));
            painter.setPen(lightTheme().muted);
            painter.drawText(captionBox, flags, display_.text(caption));
            left = figureBox.right() + columnGap;
        }
    }

    void paintContents(QPainter& painter, QRectF line) const {
        for (std::size_t index = 0; index < pages_.size(); ++index) {
            if (index == 0 || pages_[index].chapter != pages_[index - 1].chapter) {
                write(painter, line, pages_[index].chapter, drawingFont(14), lightTheme().text);
                write(painter, line, numberText(index + 2), drawingFont(14), lightTheme().muted,
                      Qt::AlignRight | Qt::AlignVCenter);
                line.translate(0, line.height() + 2);
            }
        }
    }

    PlanPtr plan_;
    const Proposal& proposal_;
    Display display_;
    QSizeF page_;
    QRectF body_;
    std::vector<Page> pages_;
};

} // namespace

Result<std::string> proposalPdf(const PlanPtr& plan, const Proposal& proposal, const ProposalStyle& style) {
    const Display display{.currency = plan->currency(),
                          .hidden = proposal.priced ? Hidden::Discounts : Hidden::Prices,
                          .inFeet = style.inFeet};
    const QPageLayout layout = layoutOf(style.paper, QPageLayout::Landscape);
    const Book book(plan, proposal, display, layout.fullRectPixels(pdfDotsPerInch).size());
    std::string bytes;
    const ByteSink sink = [&](std::string_view more) {
        bytes += more;
        return true;
    };
    const Status written =
        streamPdf(sink, labelText(designTitle(plan->design())), layout,
                  [&](QPainter& painter, const NextPage& nextPage) { book.paint(painter, nextPage); });
    if (!written) {
        return written.error();
    }
    return bytes;
}

} // namespace fp::ui
