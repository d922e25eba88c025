#include "core/discovery/dump.h"

#include "core/discovery/dump_builder.h"
#include "core/discovery/line_cursor.h"
#include "core/io/encoding.h"
#include "core/io/files.h"
#include "core/support/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace fp {
namespace {

enum class LineStatus : std::uint8_t { Unrecognized, Parsed, Malformed };

/// Removes the first line from `text`, and returns it without the spaces around it.
std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    return trimmed(line);
}

/// Reads a port such as "[12]", and skips what may follow it: "[ext 3]", "[  ]" or the port's GUID in parentheses.
std::optional<std::uint16_t> bracketedPort(LineCursor& cursor) {
    if (!cursor.take("[")) {
        return std::nullopt;
    }
    const auto port = cursor.number();
    if (!port || !cursor.take("]")) {
        return std::nullopt;
    }
    if (cursor.take("[") && !cursor.until("]")) {
        return std::nullopt;
    }
    if (cursor.take("(") && !cursor.until(")")) {
        return std::nullopt;
    }
    return port;
}

/// Finds the rate, such as "4xHDR", among the words that follow the last quoted description.
LinkRate rateInComment(std::string_view comment) {
    LineCursor cursor(comment.substr(comment.rfind('"') + 1));
    LinkRate rate;
    while (!cursor.rest().empty() && !rate.hasKnownGeneration()) {
        rate = LinkRate::parse(cursor.word());
    }
    return rate;
}

/// Identifies the node of a port in `ibnetdiscover -p`, where a NIC port's GUID is the NIC's plus the port number.
std::string nodeKeyOfPort(Guid portGuid, std::uint16_t port, bool isSwitch) {
    if (isSwitch) {
        return "S" + guidText(portGuid);
    }
    return "H" + guidText(static_cast<Guid>(static_cast<std::uint64_t>(portGuid) - port));
}

std::string lidKey(std::uint16_t lid) {
    return fmt::format("lid {}", lid);
}

/// These lines belong to a dump, but say nothing about the wiring.
bool isIgnored(std::string_view line) {
    constexpr auto prefixes = std::to_array<std::string_view>(
        {"vendid=", "devid=", "sysimgguid=", "Chassis ", "Non-Chassis", "Hostname:", "DR path"});
    return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return line.starts_with(prefix); });
}

class DumpParser {
public:
    Result<Dump> parse(std::string_view text) {
        while (!text.empty()) {
            const std::string_view line = takeLine(text);
            ++lineNumber_;
            const LineStatus status = readLine(line);
            if (status == LineStatus::Malformed) {
                return errorAtLine(lineNumber_, Message::tr("%1 is truncated or corrupted.").with(inQuotes(line)));
            }
            if (status == LineStatus::Unrecognized) {
                skip(line);
            }
            if (error_) {
                return errorAtLine(lineNumber_, *error_);
            }
        }
        return finish();
    }

private:
    struct SkippedLine {
        Count number = 0;
        std::string_view text;
    };

    void skip(std::string_view line) {
        ++dump_.skippedLines;
        if (!firstSkipped_) {
            firstSkipped_ = SkippedLine{lineNumber_, line};
        }
    }

    Result<Dump> finish() {
        if (dump_.nodes.empty() && firstSkipped_) {
            return errorAtLine(firstSkipped_->number,
                               Message::tr("%1 is not output from ibnetdiscover or iblinkinfo, and no later line "
                                           "lists a node. Use the output of one of these tools.")
                                   .with(inQuotes(firstSkipped_->text)));
        }
        if (dump_.nodes.empty()) {
            return errorAtLine(
                1, Message::tr("The file does not list any nodes. Use the output of ibnetdiscover or iblinkinfo."));
        }
        if (lacksNodeTypes_) {
            builder_.inferSwitches();
        }
        if (const Status paired = builder_.pairLinks(); !paired) {
            return paired.error();
        }
        if (dump_.links.empty()) {
            return errorAtLine(lineNumber_,
                               Message::tr("The file ends before the first link. It is probably truncated."));
        }
        return std::move(dump_);
    }

    LineStatus readLine(std::string_view line) {
        if (line.empty() || line[0] == '#') {
            return LineStatus::Parsed;
        }
        LineCursor cursor(line);
        if (line[0] == '[') {
            return inFormat("ibnetdiscover", readPort(cursor));
        }
        if (cursor.take("Switch:") || cursor.take("CA:")) {
            return inFormat("iblinkinfo", readLinkInfoHeading(cursor, line.starts_with("Switch:")));
        }
        if (line.find("==(") != std::string_view::npos) {
            return inFormat("iblinkinfo", readLinkInfo(line));
        }
        if (cursor.take("switchguid=") || cursor.take("caguid=") || cursor.take("rtguid=")) {
            nextGuid_ = cursor.guid().value_or(Guid::None);
            return LineStatus::Parsed;
        }
        const std::string_view type = cursor.word();
        const bool numberFollows = cursor.rest().find_first_of("0123456789") == 0;
        if (numberFollows && (type == "Switch" || type == "Ca" || type == "Hca" || type == "Rt")) {
            return inFormat("ibnetdiscover", readNode(cursor, type == "Switch"));
        }
        if (numberFollows && (type == "SW" || type == "CA" || type == "RT")) {
            return inFormat("ibnetdiscover -p", readPortReport(cursor, type == "SW"));
        }
        return isIgnored(line) ? LineStatus::Parsed : LineStatus::Unrecognized;
    }

    /// Records the format of the line that was just read, and passes its status through.
    LineStatus inFormat(const char* format, LineStatus status) {
        if (!dump_.format.empty() && dump_.format != format) {
            error_ = Message::tr("This line is output from %1, but earlier lines are from %2. Use the output of only "
                                 "one command.")
                         .with(format, dump_.format);
        }
        dump_.format = format;
        return status;
    }

    /// Reads a node of ibnetdiscover: `Switch 40 "S-0002c90300a1b2c3" # "description"`.
    LineStatus readNode(LineCursor cursor, bool isSwitch) {
        constexpr std::size_t lengthOfIdWithGuid = 18;
        const auto ports = cursor.number();
        const auto id = cursor.quoted();
        if (!ports || !id) {
            return LineStatus::Malformed;
        }
        Guid guid = std::exchange(nextGuid_, Guid::None);
        if (id->size() == lengthOfIdWithGuid && (*id)[1] == '-') {
            guid = LineCursor(id->substr(2)).guid().value_or(guid);
        }
        const std::string description(cursor.take("#") ? cursor.description() : *id);
        const IbNodeId newId = dump_.nodes.nextId();
        currentNode_ = builder_.findOrAddNode(
            std::string(*id), {.guid = guid, .description = description, .isSwitch = isSwitch, .ports = *ports});
        if (currentNode_ != newId) {
            error_ = Message::tr("%1 is listed twice. The file may contain two dumps.").with(inQuotes(*id));
        }
        return LineStatus::Parsed;
    }

    /// Reads a port of the current node: `[1] "H-0002c90300d4e5f6"[2] # "description" lid 2 4xNDR`.
    LineStatus readPort(LineCursor cursor) {
        const auto port = bracketedPort(cursor);
        const auto remote = cursor.quoted();
        const auto remotePort = bracketedPort(cursor);
        if (!port || !remote || remote->empty() || !remotePort || !currentNode_.valid()) {
            return LineStatus::Malformed;
        }
        builder_.addLink({.local = {currentNode_, *port},
                          .remoteKey = std::string(*remote),
                          .remotePort = *remotePort,
                          .rate = rateInComment(cursor.rest()),
                          .line = lineNumber_});
        return LineStatus::Parsed;
    }

    /// Reads a line of `ibnetdiscover -p`: `SW 1 7 0x… 4x HDR - CA 2 1 0x… ( 'local' - 'remote' )`.
    /// A port without a link has only its own quoted description after the rate.
    LineStatus readPortReport(LineCursor cursor, bool isSwitch) {
        const auto lid = cursor.number();
        const auto port = cursor.number();
        const auto guid = cursor.guid();
        const std::string width(cursor.word());
        const LinkRate rate = LinkRate::parse(width + std::string(cursor.word()));
        if (!lid || !port || !guid) {
            return LineStatus::Malformed;
        }
        const auto localPort = [&](std::string_view description) {
            const IbNode node{.guid = *guid, .description = std::string(description), .isSwitch = isSwitch};
            return IbPort{builder_.findOrAddNode(nodeKeyOfPort(*guid, *port, isSwitch), node), *port};
        };
        if (!cursor.take("-")) {
            const std::string_view quoted = cursor.rest();
            if (quoted.size() < 2 || quoted.front() != '\'' || quoted.back() != '\'') {
                return LineStatus::Malformed;
            }
            builder_.addPort(localPort(quoted.substr(1, quoted.size() - 2)));
            return LineStatus::Parsed;
        }
        const bool remoteIsSwitch = cursor.word() == "SW";
        const auto remoteLid = cursor.number();
        const auto remotePort = cursor.number();
        const auto remoteGuid = cursor.guid();
        if (!remoteLid || !remotePort || !remoteGuid || !cursor.take("(") || !cursor.take("'")) {
            return LineStatus::Malformed;
        }
        const auto name = cursor.until("' - '");
        if (!name || !cursor.rest().ends_with(")")) {
            return LineStatus::Malformed;
        }
        builder_.addLink({.local = localPort(*name),
                          .remoteKey = nodeKeyOfPort(*remoteGuid, *remotePort, remoteIsSwitch),
                          .remotePort = *remotePort,
                          .rate = rate,
                          .line = lineNumber_});
        return LineStatus::Parsed;
    }

    /// Reads the line above a node's ports in iblinkinfo: `Switch: 0x… description:` or `CA: description:`.
    LineStatus readLinkInfoHeading(LineCursor cursor, bool isSwitch) {
        const auto guid = isSwitch ? cursor.guid() : Guid::None;
        const std::string_view rest = cursor.rest();
        if (!guid || !rest.ends_with(":")) {
            return LineStatus::Malformed;
        }
        currentDescription_ = rest.substr(0, rest.size() - 1);
        currentNode_ = IbNodeId();
        if (isSwitch) {
            currentNode_ = builder_.findOrAddNode(
                guidText(*guid), {.guid = *guid, .description = std::string(currentDescription_), .isSwitch = true});
        }
        return LineStatus::Parsed;
    }

    /// Reads a port of iblinkinfo: `1 7[ ] ==( 4X 53.125 Gbps Active/ LinkUp)==> 2 1[ ] "remote" ( )`.
    /// A NIC's line starts with its port's GUID. With -l, every line has the GUID and the description of both ends.
    LineStatus readLinkInfo(std::string_view line) {
        const std::size_t middle = line.find("==(");
        LineCursor local(line.substr(0, middle));
        LineCursor remote(line.substr(middle + 3));
        const auto guid = local.rest().starts_with("0x") ? local.guid() : std::nullopt;
        const bool longFormat = local.rest().starts_with("\"");
        std::string_view description = currentDescription_;
        if (longFormat) {
            lacksNodeTypes_ = true;
            description = local.description();
            local = LineCursor(local.rest().substr(local.rest().rfind('"') + 1));
        }
        const auto lid = local.number();
        const auto port = local.number();
        const auto state = remote.until(")==>");
        if (!lid || !port || !state || (!guid && !currentNode_.valid())) {
            return LineStatus::Malformed;
        }
        IbNodeId node = currentNode_;
        if (guid) {
            node = builder_.findOrAddNode(guidText(*guid), {.guid = *guid, .description = std::string(description)});
        }
        if (!longFormat && !builder_.addAlias(lidKey(*lid), node)) {
            error_ = Message::tr("Two nodes have LID %1, so their links cannot be traced. Use the output of "
                                 "iblinkinfo -l or ibnetdiscover, which identify nodes by GUID.")
                         .with(std::to_string(*lid));
        }
        if (state->find("Down") != std::string_view::npos) {
            builder_.addPort({node, *port});
            return LineStatus::Parsed;
        }
        LineCursor speed(*state);
        const auto lanes = speed.number();
        speed.take("X");
        const auto remoteGuid = longFormat ? remote.guid() : std::nullopt;
        const auto remoteLid = remote.number();
        const auto remotePort = remote.number();
        if (!remoteLid || !remotePort || (longFormat && !remoteGuid) || !remote.rest().ends_with(")")) {
            return LineStatus::Malformed;
        }
        builder_.addLink({.local = {node, *port},
                          .remoteKey = remoteGuid ? guidText(*remoteGuid) : lidKey(*remoteLid),
                          .remotePort = *remotePort,
                          .rate = LinkRate::ofLanes(lanes.value_or(0), speed.decimal().value_or(0)),
                          .line = lineNumber_});
        return LineStatus::Parsed;
    }

    Dump dump_;
    DumpBuilder builder_{dump_};
    Count lineNumber_ = 0;
    std::optional<SkippedLine> firstSkipped_;
    std::optional<Message> error_;
    IbNodeId currentNode_;
    std::string_view currentDescription_;
    Guid nextGuid_ = Guid::None; ///< A line such as "switchguid=" gives the GUID of the node that follows it.
    bool lacksNodeTypes_ = false;
};

} // namespace

Result<Dump> parseDump(std::string_view bytes) {
    const auto text = decodeText(bytes);
    if (!text) {
        return errorAtLine(1, text.error());
    }
    return DumpParser().parse(text->utf8);
}

Result<Dump> loadDump(const std::filesystem::path& path) {
    constexpr Count megabyte = 1'000'000;
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (!error && std::cmp_greater(size, maxDumpBytes)) {
        return Message::tr("%1 is %2 MB, which exceeds the maximum dump size of %3 MB.")
            .with(pathText(path), ceilDiv(static_cast<Count>(size), megabyte), maxDumpBytes / megabyte);
    }
    const auto bytes = readFile(path, maxDumpBytes);
    if (!bytes) {
        return bytes.error();
    }
    auto dump = parseDump(*bytes);
    if (!dump) {
        return Message::plain("%1: %2").with(pathText(path), dump.error());
    }
    return dump;
}

} // namespace fp
