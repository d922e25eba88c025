#include "ui/drawing/discovered_drawing.h"

#include "core/report/discovery_report.h"
#include "ui/drawing/diagram.h"
#include "ui/support/display.h"

#include <QPainter>
#include <QPainterPath>

#include <numbers>

namespace fp::ui {
namespace {

constexpr Count maxMarks = 48;
constexpr double labelColumn = 120;
constexpr double markHeight = 22;

/// One switch, or several that stand next to one another in their tier.
struct Mark {
    Count tier = 1;
    std::vector<IbNodeId> switches;
    Count hosts = 0;
    QRectF box;
};

Role roleOf(Count tier) {
    return tier == 1 ? Role::Leaf : tier == 2 ? Role::Spine : Role::Core;
}

class FoundDrawing final : public Drawing {
public:
    explicit FoundDrawing(std::shared_ptr<const DiscoveredFabric> fabric)
        : Drawing(nullptr), fabric_(std::move(fabric)), dump_(fabric_->dump), found_(fabric_->inspection),
          markOf_(dump_.nodes.size()) {
        const std::vector<std::vector<IbNodeId>> tiers = orderedTiers();
        for (const std::vector<IbNodeId>& tier : tiers) {
            const Bins bins(std::max<Count>(1, std::ssize(tier)), maxMarks);
            for (Count index = 0; index < std::ssize(tier); ++index) {
                Mark& mark =
                    index % bins.size == 0 ? marks_.emplace_back(Mark{found_.tierOf[tier[index]]}) : marks_.back();
                mark.switches.push_back(tier[index]);
                mark.hosts += found_.hostsOn[tier[index]];
                markOf_[tier[index]] = std::ssize(marks_) - 1;
            }
        }
        for (const IbLink& link : dump_.links) {
            if (dump_.nodes[link.a.node].isSwitch && markOf_[link.a.node] != markOf_[link.b.node]) {
                ++bundles_[std::minmax(markOf_[link.a.node], markOf_[link.b.node])];
            }
        }
    }

    QRectF arrange(QSizeF room) override {
        room *= std::max({1.0, 860 / room.width(), 260 / room.height()});
        for (Count tier = 1; tier <= found_.tiers; ++tier) {
            const auto row = std::ranges::equal_range(marks_, tier, {}, &Mark::tier);
            const auto count = static_cast<double>(row.size());
            const double pitch = std::min(140.0, (room.width() - labelColumn) / count);
            const double y =
                room.height() - 50 - ((room.height() - 70) * quotient(tier - 1, std::max<Count>(1, found_.tiers - 1)));
            const double radius = (room.height() / 2) - 24;
            for (Mark& mark : row) {
                const auto place = static_cast<double>(&mark - &row.front());
                const double angle = 2 * std::numbers::pi * place / count;
                mark.box =
                    found_.tiers == 1
                        ? boxAround(QPointF(room.width() / 2, room.height() / 2) +
                                        QPointF(1.6 * std::sin(angle), -std::cos(angle)) * (count > 1 ? radius : 0),
                                    {std::min(56.0, 5.5 * radius / count), std::min(markHeight, 4.5 * radius / count)})
                        : boxAround({((room.width() + labelColumn) / 2) + (pitch * (place - ((count - 1) / 2))), y},
                                    {std::min(64.0, pitch - 3), markHeight});
            }
        }
        return {QPointF(), room};
    }

    void paint(QPainter& painter, const Viewport& view, const Display& display) const override {
        const Theme& theme = display.theme();
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(view.origin);
        painter.scale(view.scale, view.scale);
        QColor ink = theme.accent;
        ink.setAlphaF(std::clamp(60.0F / static_cast<float>(bundles_.size() + 1), 0.15F, 0.7F));
        painter.setBrush(Qt::NoBrush);
        for (const auto& [ends, links] : bundles_) {
            const Mark& one = marks_[ends.first];
            const Mark& other = marks_[ends.second];
            const QPointF middle = (one.box.center() + other.box.center()) / 2;
            QPainterPath path(one.box.center());
            path.quadTo(middle - QPointF(0, found_.tiers > 1 && one.tier == other.tier ? 50 : 0), other.box.center());
            painter.setPen(QPen(ink, std::min(4.0, 0.7 * std::sqrt(static_cast<double>(links)))));
            painter.drawPath(path);
        }
        for (const Mark& mark : marks_) {
            paintMark(painter, mark, theme);
        }
        painter.restore();
    }

    Hit hitAt(QPointF point, const Display& display) const override {
        const auto mark = std::ranges::find_if(marks_, [&](const Mark& each) { return each.box.contains(point); });
        if (mark == marks_.end()) {
            return {};
        }
        const IbNode& first = dump_.nodes[mark->switches.front()];
        const Message name = mark->switches.size() == 1
                                 ? Message::of(first.description)
                                 : Message::tr("%1 and %2 more").with(first.description, mark->switches.size() - 1);
        return {{},
                tooltip(display.text(name), {qs(guidText(first.guid)),
                                             labelText(Message::tr("%1 host {1:port|ports}").with(mark->hosts))})};
    }

    QString caption(const Display& display) const override { return display.text(inspectionSummary(dump_, found_)); }

    std::vector<LegendEntry> legend(const Display& display) const override {
        const Theme& theme = display.theme();
        return {{theme.of(Role::Leaf), labelText(found_.tiers == 1 ? Message::tr("Switch, with its host ports")
                                                                   : Message::tr("Leaf, over its host ports"))},
                {theme.accent, labelText(Message::tr("Links, wider where there are more")), LegendEntry::Mark::Line}};
    }

private:
    /// Switches with the same first neighbour stand together, which gathers the pods.
    std::vector<std::vector<IbNodeId>> orderedTiers() const {
        std::vector<std::vector<IbNodeId>> tiers(found_.tiers);
        IdVector<IbNodeId, IbNodeId> firstAbove(dump_.nodes.size());
        for (const IbLink& link : dump_.links) {
            for (const auto& [near, far] : {std::pair(link.a.node, link.b.node), std::pair(link.b.node, link.a.node)}) {
                firstAbove[near] = found_.tierOf[far] == 2 && found_.tierOf[near] == 1 ? std::min(firstAbove[near], far)
                                                                                       : firstAbove[near];
            }
        }
        IdVector<IbNodeId, IbNodeId> pod = firstAbove;
        for (const IbLink& link : dump_.links) {
            for (const auto& [near, far] : {std::pair(link.a.node, link.b.node), std::pair(link.b.node, link.a.node)}) {
                pod[near] = found_.tierOf[near] == 2 && found_.tierOf[far] == 1 ? std::min(pod[near], firstAbove[far])
                                                                                : pod[near];
            }
        }
        for (const IbNodeId id : dump_.nodes.ids()) {
            if (dump_.nodes[id].isSwitch) {
                tiers[found_.tierOf[id] - 1].push_back(id);
            }
        }
        for (std::vector<IbNodeId>& tier : tiers) {
            std::ranges::sort(tier, {}, [&](IbNodeId id) {
                return std::tuple(pod[id], std::string_view(dump_.nodes[id].description), id);
            });
        }
        return tiers;
    }

    void paintMark(QPainter& painter, const Mark& mark, const Theme& theme) const {
        const QColor fill = theme.of(roleOf(mark.tier));
        painter.setPen(Qt::NoPen);
        painter.setBrush(fill);
        painter.drawRoundedRect(mark.box, 3, 3);
        painter.setFont(drawingFont(std::clamp(mark.box.width() / 2.4, 6.0, 11.0), QFont::Medium));
        painter.setPen(Theme::inkOn(fill));
        const QString hosts = mark.hosts > 0 ? numberText(mark.hosts) : QString();
        painter.drawText(mark.box, Qt::AlignCenter | Qt::TextDontClip,
                         mark.switches.size() > 1             ? u'×' + numberText(mark.switches.size())
                         : found_.tiers == 1 || mark.tier > 1 ? hosts
                                                              : QString());
        if (found_.tiers == 1) {
            return;
        }
        painter.setPen(theme.muted);
        if (mark.tier == 1) {
            painter.drawText(mark.box.translated(0, markHeight), Qt::AlignCenter | Qt::TextDontClip, hosts);
        }
        if (&mark == marks_.data() || (&mark - 1)->tier != mark.tier) {
            painter.setPen(theme.text);
            painter.setFont(drawingFont(13, QFont::DemiBold));
            painter.drawText(QRectF(4, mark.box.top(), labelColumn, markHeight), Qt::AlignVCenter,
                             labelText(counted(std::ranges::count(found_.tierOf, mark.tier), roleOf(mark.tier))));
        }
    }

    std::shared_ptr<const DiscoveredFabric> fabric_;
    const Dump& dump_;
    const Inspection& found_;
    IdVector<IbNodeId, Count> markOf_;
    std::vector<Mark> marks_;
    std::map<std::pair<Count, Count>, Count> bundles_;
};

} // namespace

std::unique_ptr<Drawing> discoveredDrawing(std::shared_ptr<const DiscoveredFabric> fabric) {
    return std::make_unique<FoundDrawing>(std::move(fabric));
}

} // namespace fp::ui
