#include "core/discovery/dump.h"

#include "core/discovery/line_cursor.h"
#include "core/io/encoding.h"
#include "core/io/files.h"
#include "core/support/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <unordered_map>

namespace fp {
namespace {

enum class Read : std::uint8_t { Foreign, Done, Broken };

/// A link as one of its ends reports it. Each format has its own way to name the far node.
struct Sighting {
    IbPort near;
    std::string farKey;
    std::uint16_t farPort = 0;
    LinkRate rate;
    Count line = 0;
};

Message atLine(Count line, const Message& problem) {
    return Message::tr("Line %1: %2").with(std::to_string(line), problem);
}

/// Takes "[12]" and what may follow it: "[ext 3]", "[  ]" or a port's GUID in brackets.
bool skipPortExtras(LineCursor& cursor) {
    return (!cursor.take("[") || cursor.until("]")) && (!cursor.take("(") || cursor.until(")"));
}

std::optional<std::uint16_t> bracketedPort(LineCursor& cursor) {
    const auto port = cursor.take("[") ? cursor.number() : std::nullopt;
    return port && cursor.take("]") && skipPortExtras(cursor) ? port : std::nullopt;
}

class Parser {
public:
    Result<Dump> parse(std::string_view text) {
        std::pair<Count, std::string_view> firstForeign;
        while (!text.empty()) {
            const std::string_view line = trimmed(text.substr(0, text.find('\n')));
            text.remove_prefix(std::min(text.size(), std::min(text.find('\n'), text.size()) + 1));
            ++line_;
            const Read read = line.empty() || line[0] == '#' ? Read::Done : readLine(line);
            if (read == Read::Broken) {
                return atLine(line_, Message::tr("%1 is cut short or damaged.").with(inQuotes(line)));
            }
            if (read == Read::Foreign && dump_.skippedLines++ == 0) {
                firstForeign = {line_, line};
            }
            if (problem_) {
                return atLine(line_, *problem_);
            }
        }
        if (dump_.nodes.empty()) {
            return firstForeign.first == 0
                       ? atLine(1, Message::tr("The file has no node."))
                       : atLine(
                             firstForeign.first,
                             Message::tr("%1 is not output of ibnetdiscover or iblinkinfo, and nor is any later line.")
                                 .with(inQuotes(firstForeign.second)));
        }
        if (auto problem = pairSightings()) {
            return *problem;
        }
        if (dump_.links.empty()) {
            return atLine(line_, Message::tr("The file ends before any link. It is probably cut short."));
        }
        return std::move(dump_);
    }

private:
    Read readLine(std::string_view line) {
        LineCursor cursor(line);
        if (line[0] == '[') {
            return inFormat("ibnetdiscover", readPort(cursor));
        }
        if (cursor.take("Switch:") || cursor.take("CA:")) {
            return inFormat("iblinkinfo", readLinkInfoHeading(cursor, line[0] == 'S'));
        }
        if (line.find("==(") != std::string_view::npos) {
            return inFormat("iblinkinfo", readLinkInfo(line));
        }
        if (cursor.take("switchguid=") || cursor.take("caguid=") || cursor.take("rtguid=")) {
            announced_ = cursor.guid().value_or(Guid::None);
            return Read::Done;
        }
        const std::string_view first = cursor.word();
        const bool numbered = !cursor.rest().empty() && cursor.rest()[0] >= '0' && cursor.rest()[0] <= '9';
        if (numbered && (first == "Switch" || first == "Ca" || first == "Hca" || first == "Rt")) {
            return inFormat("ibnetdiscover", readNode(cursor, first == "Switch"));
        }
        if (numbered && (first == "SW" || first == "CA" || first == "RT")) {
            return inFormat("ibnetdiscover -p", readPortReport(LineCursor(line)));
        }
        constexpr auto known = std::to_array<std::string_view>(
            {"vendid=", "devid=", "sysimgguid=", "Chassis ", "Non-Chassis", "Hostname:", "DR path"});
        return std::ranges::any_of(known, [&](std::string_view start) { return line.starts_with(start); })
                   ? Read::Done
                   : Read::Foreign;
    }

    Read inFormat(const char* format, Read read) {
        if (!dump_.format.empty() && dump_.format != format) {
            problem_ = Message::tr("This is output of %1, after that of %2. Give one of them alone.")
                           .with(format, dump_.format);
        }
        dump_.format = format;
        return read;
    }

    IbNodeId nodeFor(const std::string& key, Guid guid, std::string_view description, bool isSwitch) {
        const auto [place, added] = known_.try_emplace(key, dump_.nodes.nextId());
        if (added) {
            dump_.nodes.add({guid, std::string(trimmed(description)), isSwitch});
        }
        return place->second;
    }

    void sight(IbPort near, std::string farKey, std::uint16_t farPort, LinkRate rate) {
        dump_.nodes[near.node].ports = std::max<Count>(dump_.nodes[near.node].ports, near.number);
        if (!farKey.empty()) {
            sightings_.push_back({near, std::move(farKey), farPort, rate, line_});
        }
    }

    Read readNode(LineCursor cursor, bool isSwitch) {
        const auto ports = cursor.number();
        const auto id = cursor.quoted();
        if (!ports || !id) {
            return Read::Broken;
        }
        const Guid own =
            id->size() == 18 && (*id)[1] == '-' ? LineCursor(id->substr(2)).guid().value_or(announced_) : announced_;
        const Count before = dump_.nodes.size();
        current_ = nodeFor(std::string(*id), own, cursor.take("#") ? cursor.description() : *id, isSwitch);
        dump_.nodes[current_].ports = *ports;
        announced_ = Guid::None;
        if (dump_.nodes.size() == before) {
            problem_ = Message::tr("%1 is listed twice. The file may hold two dumps.").with(inQuotes(*id));
        }
        return Read::Done;
    }

    Read readPort(LineCursor cursor) {
        const auto port = bracketedPort(cursor);
        const auto far = cursor.quoted();
        const auto farPort = bracketedPort(cursor);
        if (!port || !far || far->empty() || !farPort || !current_.valid()) {
            return Read::Broken;
        }
        LinkRate rate;
        const std::string_view comment = cursor.rest();
        for (LineCursor tail(comment.substr(comment.rfind('"') + 1)); !tail.rest().empty() && rate.generation == 0;) {
            rate = LinkRate::named(tail.word());
        }
        sight({current_, *port}, std::string(*far), *farPort, rate);
        return Read::Done;
    }

    /// These reports give an adapter's ports GUIDs of their own, which follow its GUID.
    static std::string keyOfPort(Guid guid, std::uint16_t port, bool isSwitch) {
        return (isSwitch ? "S" : "H") +
               guidText(static_cast<Guid>(static_cast<std::uint64_t>(guid) - (isSwitch ? 0 : port)));
    }

    Read readPortReport(LineCursor cursor) {
        const bool isSwitch = cursor.word() == "SW";
        const auto lid = cursor.number();
        const auto port = cursor.number();
        const auto guid = cursor.guid();
        const std::string width(cursor.word());
        const LinkRate rate = LinkRate::named(width + std::string(cursor.word()));
        if (!lid || !port || !guid) {
            return Read::Broken;
        }
        if (!cursor.take("-")) {
            const std::string_view name = cursor.rest();
            if (name.size() < 2 || name.front() != '\'' || name.back() != '\'') {
                return Read::Broken;
            }
            sight({nodeFor(keyOfPort(*guid, *port, isSwitch), *guid, name.substr(1, name.size() - 2), isSwitch), *port},
                  {}, 0, {});
            return Read::Done;
        }
        const bool farSwitch = cursor.word() == "SW";
        const auto farLid = cursor.number();
        const auto farPort = cursor.number();
        const auto farGuid = cursor.guid();
        const auto name = cursor.take("(") && cursor.take("'") ? cursor.until("' - '") : std::nullopt;
        if (!farLid || !farPort || !farGuid || !name || !cursor.rest().ends_with(")")) {
            return Read::Broken;
        }
        sight({nodeFor(keyOfPort(*guid, *port, isSwitch), *guid, *name, isSwitch), *port},
              keyOfPort(*farGuid, *farPort, farSwitch), *farPort, rate);
        return Read::Done;
    }

    Read readLinkInfoHeading(LineCursor cursor, bool isSwitch) {
        const auto guid = isSwitch ? cursor.guid() : Guid::None;
        const std::string_view name = cursor.rest();
        if (!guid || !name.ends_with(":")) {
            return Read::Broken;
        }
        heading_ = name.substr(0, name.size() - 1);
        current_ = isSwitch ? nodeFor(guidText(*guid), *guid, heading_, true) : IbNodeId();
        return Read::Done;
    }

    /// An adapter's line starts with its port's GUID, and with -l every line has both GUIDs and both descriptions.
    Read readLinkInfo(std::string_view line) {
        const std::size_t middle = line.find("==(");
        LineCursor near(line.substr(0, middle));
        LineCursor far(line.substr(middle + 3));
        const auto guid = near.rest().starts_with("0x") ? near.guid() : std::nullopt;
        const bool whole = near.rest().starts_with("\"");
        const std::string_view name = whole ? near.description() : heading_;
        near = whole ? LineCursor(near.rest().substr(near.rest().rfind('"') + 1)) : near;
        const auto lid = near.number();
        const auto port = near.number();
        const auto state = far.until(")==>");
        if (!lid || !port || !state || (!guid && !current_.valid())) {
            return Read::Broken;
        }
        const IbNodeId node = guid ? nodeFor(guidText(*guid), *guid, name, false) : current_;
        typesUnknown_ = typesUnknown_ || whole;
        if (const std::string key = fmt::format("lid {}", *lid);
            !whole && known_.try_emplace(key, node).first->second != node) {
            problem_ = Message::tr("Two nodes have %1, so links cannot be followed. Use iblinkinfo -l or "
                                   "ibnetdiscover, which give GUIDs.")
                           .with(key);
        }
        if (state->find("Down") != std::string_view::npos) {
            sight({node, *port}, {}, 0, {});
            return Read::Done;
        }
        LineCursor speed(*state);
        const auto lanes = speed.number();
        speed.take("X");
        const auto farGuid = whole ? far.guid() : std::nullopt;
        const auto farLid = far.number();
        const auto farPort = far.number();
        if (!farLid || !farPort || (whole && !farGuid) || !far.rest().ends_with(")")) {
            return Read::Broken;
        }
        sight({node, *port}, farGuid ? guidText(*farGuid) : fmt::format("lid {}", *farLid), *farPort,
              LinkRate::ofLanes(lanes.value_or(0), speed.decimal().value_or(0)));
        return Read::Done;
    }

    std::optional<Message> pairSightings() {
        // iblinkinfo -l does not say what a node is, but only a switch has several ports under one GUID.
        std::map<IbPort, IbPort> leadsTo;
        std::map<IbNodeId, std::uint16_t> firstPort;
        for (const Sighting& seen : sightings_) {
            const auto far = known_.find(seen.farKey);
            if (far == known_.end()) {
                return atLine(
                    seen.line,
                    Message::tr("The link leads to %1, which the file does not list. It is probably cut short.")
                        .with(inQuotes(seen.farKey)));
            }
            if (!leadsTo.try_emplace(seen.near, IbPort{far->second, seen.farPort}).second) {
                return atLine(
                    seen.line,
                    Message::tr("Port %1 is listed twice. The file may hold two dumps.").with(seen.near.number));
            }
            IbNode& node = dump_.nodes[seen.near.node];
            node.isSwitch = node.isSwitch ||
                            (typesUnknown_ &&
                             (node.ports > 2 || firstPort.try_emplace(seen.near.node, seen.near.number).first->second !=
                                                    seen.near.number));
        }
        for (const Sighting& seen : sightings_) {
            const IbPort far = leadsTo[seen.near];
            const auto back = leadsTo.find(far);
            if (back == leadsTo.end() || back->second != seen.near || far == seen.near) {
                return atLine(seen.line,
                              Message::tr("Port %1 of %2 does not list this link back. The file is probably cut short.")
                                  .with(far.number, inQuotes(dump_.nodes[far.node].description)));
            }
            if (seen.near < far) {
                const bool turned = dump_.nodes[seen.near.node].isSwitch && !dump_.nodes[far.node].isSwitch;
                dump_.links.push_back({turned ? far : seen.near, turned ? seen.near : far, seen.rate});
            }
        }
        return std::nullopt;
    }

    Dump dump_;
    Count line_ = 0;
    std::optional<Message> problem_;
    std::unordered_map<std::string, IbNodeId> known_;
    std::vector<Sighting> sightings_;
    IbNodeId current_;
    Guid announced_ = Guid::None;
    std::string_view heading_;
    bool typesUnknown_ = false;
};

} // namespace

Result<Dump> parseDump(std::string_view bytes) {
    const auto text = decodeText(bytes);
    return text ? Parser().parse(text->utf8) : atLine(1, text.error());
}

Result<Dump> loadDump(const std::filesystem::path& path) {
    std::error_code unknown;
    if (const std::uintmax_t size = std::filesystem::file_size(path, unknown);
        !unknown && std::cmp_greater(size, largestDump)) {
        return Message::tr("%1 has %2 MB, and a dump may have up to %3.")
            .with(pathText(path), ceilDiv(static_cast<Count>(size), 1'000'000), largestDump / 1'000'000);
    }
    const auto bytes = readFile(path, largestDump);
    if (!bytes) {
        return bytes.error();
    }
    auto dump = parseDump(*bytes);
    return dump ? std::move(dump) : Message::plain("%1: %2").with(pathText(path), dump.error());
}

} // namespace fp
