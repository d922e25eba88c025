#include "ui/views/segment_bar.h"

#include "ui/support/display.h"
#include "ui/support/widgets.h"

#include <algorithm>

namespace fp::ui {
namespace {

Message partsOf(const Plan& plan, LinkId id) {
    const Link& link = plan.wiring.links[id];
    Message chain;
    for (const Piece piece :
         {Piece::ATransceiver, Piece::ACord, Piece::Cable, Piece::Jumper, Piece::BCord, Piece::BTransceiver}) {
        if (const CablingPart* part = plan.cabling.pieceOf(id, piece)) {
            const Count among = plan.cabling.kindOf(id).pieces[piece].among;
            const Message named =
                among > 1 ? Message::tr("%1 (for %2 links)").with(part->part.id, among) : Message::of(part->part.id);
            chain = chain.empty() ? named : Message::plain("%1  ›  %2").with(chain, named);
        }
    }
    const Message path = Message::tr("Cage %1  ›  %2  ›  cage %3")
                             .with(cageNumber(plan, link, LinkEnd::A), chain, cageNumber(plan, link, LinkEnd::B));
    const auto moves = plan.growth ? std::span(plan.growth->moves) : std::span<const Growth::Move>();
    const auto move = std::ranges::find(moves, id, &Growth::Move::link);
    return move == moves.end()
               ? path
               : Message::tr(
                     "%1. At the final size its first port leads to %2, port %3, and its second to %4, port %5.")
                     .with(path, move->a.device, move->a.port, move->b.device, move->b.port);
}

} // namespace

Message lengthSum(const Plan& plan, LinkId link) {
    Message terms;
    for (const Segment& segment : segmentsOf(plan, link)) {
        if (segment.kind != Segment::Kind::Spare) {
            const Message term = Message::plain("%1 %2").with(segment.label, segment.length);
            terms = terms.empty() ? term : Message::plain("%1 + %2").with(terms, term);
        }
    }
    return Message::tr("%1 = %2, ordered as %3")
        .with(terms, plan.routedLengths[link], plan.cabling.kindOf(link).length);
}

SegmentBar::SegmentBar() : bar_(new QWidget), sum_(plainLabel("sum")), parts_(plainLabel("muted")) {
    sum_->setObjectName("segments");
    parts_->setObjectName("linkParts");
    bar_->setFixedHeight(24);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 2);
    layout->setSpacing(3);
    layout->addWidget(bar_);
    for (QLabel* label : {sum_, parts_}) {
        label->setWordWrap(true);
        layout->addWidget(label);
    }
}

void SegmentBar::present(const Plan& plan, LinkId link, const Display& display) {
    display_ = display;
    segments_ = link.valid() ? segmentsOf(plan, link) : std::vector<Segment>();
    medium_ = link.valid() ? plan.cabling.kindOf(link).medium : medium_;
    bar_->setVisible(link.valid());
    sum_->setVisible(link.valid());
    sum_->setText(link.valid() ? display_.text(lengthSum(plan, link)) : QString());
    parts_->setText(display_.text(
        link.valid() ? partsOf(plan, link)
                     : Message::tr("Select a link to see the stretches of its length and the parts that carry it.")));
    update();
}

void SegmentBar::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = display_.theme();
    Length whole;
    for (const Segment& segment : segments_) {
        whole += segment.length;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(drawingFont(12, QFont::Medium));
    QRectF box = bar_->geometry();
    for (const Segment& segment : segments_) {
        box.setWidth(bar_->width() * share(segment.length, whole));
        const QColor fill = segment.kind == Segment::Kind::Spare
                                ? theme.subtle
                                : theme.faded(theme.of(medium_), segment.kind == Segment::Kind::Slack ? 0.35 : 0.8);
        painter.setPen(QPen(theme.surface, 2));
        painter.setBrush(fill);
        painter.drawRoundedRect(box, 4, 4);
        painter.setPen(Theme::inkOn(fill));
        for (const QString& text : {display_.text(Message::plain("%1 %2").with(segment.label, segment.length)),
                                    display_.text(segment.length)}) {
            if (painter.fontMetrics().horizontalAdvance(text) + 8 < box.width()) {
                painter.drawText(box, Qt::AlignCenter, text);
                break;
            }
        }
        box.translate(box.width(), 0);
    }
}

} // namespace fp::ui
