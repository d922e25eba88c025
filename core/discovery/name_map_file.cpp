#include "core/discovery/name_map_file.h"

#include "core/discovery/line_cursor.h"
#include "core/io/files.h"
#include "core/io/sheet.h"
#include "core/plan/names.h"
#include "core/support/limits.h"
#include "core/support/text.h"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace fp {
namespace {

/// Reads "0x2c90300a1b2c3", or all 16 digits with or without colons, dashes or dots between them.
std::optional<Guid> guidIn(std::string_view text) {
    constexpr std::size_t allDigits = 16;
    std::string hex = normalizedKey(text);
    std::erase_if(hex, [](char letter) { return letter == ':' || letter == '.'; });
    if (!hex.starts_with("0x") && hex.size() != allDigits) {
        return std::nullopt;
    }
    LineCursor cursor(hex);
    const auto guid = cursor.guid();
    if (!cursor.rest().empty() || text.find(' ') != std::string_view::npos) {
        return std::nullopt;
    }
    return guid;
}

/// Splits a line of ibnetdiscover's node name map, which has only spaces after the GUID, into two cells.
void splitAfterGuid(SheetRow& row, char delimiter) {
    std::string line = row.cells.front().text;
    const std::size_t space = line.find_first_of(" \t");
    if (space == std::string::npos || !guidIn(line.substr(0, space))) {
        return;
    }
    for (const SheetCell& cell : std::span(row.cells).subspan(1)) {
        line += delimiter + cell.text;
    }
    LineCursor cursor(line);
    const std::string guid(cursor.word());
    const std::string_view rest = cursor.rest();
    const std::string_view name = cursor.quoted().value_or(trimmed(rest.substr(0, rest.find(" #"))));
    row.cells = {{.column = 0, .text = guid}, {.column = 1, .text = std::string(name)}};
}

bool headsPlannedNames(const SheetCell& cell) {
    const std::string heading = normalizedKey(cell.text);
    return heading.starts_with("plan") || heading.starts_with("design") || heading.starts_with("geplant");
}

/// A line that starts with "#" is a comment, unless the "#" is the heading of a column of row numbers.
bool isComment(const SheetRow& row) {
    const std::string& first = row.cells.front().text;
    const bool isHeadingRow = first == "#" && std::ranges::any_of(row.cells, headsPlannedNames);
    return first.starts_with('#') && !isHeadingRow;
}

/// An empty cell or a row number cannot identify a device.
bool canIdentifyDevice(const std::string& text) {
    return guidIn(text) || text.find_first_not_of("0123456789") != std::string::npos;
}

// These headings are spelled as `normalizedKey` returns them.
using Headings = std::span<const std::string_view>;
constexpr auto guidHeadings = std::to_array<std::string_view>({"guid", "nodeguid"});
constexpr auto discoveredNameHeadings = std::to_array<std::string_view>(
    {"hostname", "host", "nodedescription", "nodedesc", "found", "asfound", "foundname", "discovered", "discoveredname",
     "actual", "actualname", "currentname", "gefunden", "主机名"});
/// These count only if no column has one of the more specific headings above.
constexpr auto generalNameHeadings = std::to_array<std::string_view>(
    {"name", "description", "node", "nodename", "switch", "switchname", "device", "devicename", "beschreibung"});

std::set<Count> columnsHeaded(const SheetRow& headingRow, Headings headings) {
    std::set<Count> columns;
    for (const SheetCell& cell : headingRow.cells) {
        if (std::ranges::find(headings, normalizedKey(cell.text)) != headings.end()) {
            columns.insert(cell.column);
        }
    }
    return columns;
}

bool hasKnownHeading(const SheetRow& row) {
    return std::ranges::any_of(row.cells, headsPlannedNames) || !columnsHeaded(row, guidHeadings).empty() ||
           !columnsHeaded(row, discoveredNameHeadings).empty() || !columnsHeaded(row, generalNameHeadings).empty();
}

/// Lists columns by their letters and headings, such as `A ("Label"), B ("Rack")`.
std::string columnList(const std::set<Count>& columns, const SheetRow& headingRow) {
    std::string list;
    for (const Count column : columns) {
        if (!list.empty()) {
            list += ", ";
        }
        list += columnLetters(column);
        if (const std::string& heading = headingRow.at(column).text; !heading.empty()) {
            list += " (" + inQuotes(heading) + ")";
        }
    }
    return list;
}

/// The columns that are read from one sheet. They are chosen once, so that every row is read the same way.
struct MapColumns {
    Count planned = 0;
    std::optional<Count> guid;
    std::optional<Count> name; ///< This column holds host names or node descriptions.

    /// Returns the row's GUID if it has one, and otherwise its name. The result is empty if the row has neither.
    std::string deviceIn(const SheetRow& row) const {
        std::string guidCell = guid ? cleanedTextOf(row.at(*guid)) : "";
        if (guidIn(guidCell)) {
            return guidCell;
        }
        // A sheet without a column of names may mix names and GUIDs in one column.
        const std::string text = name ? cleanedTextOf(row.at(*name)) : guidCell;
        return canIdentifyDevice(text) ? text : "";
    }
};

class NameMapReader {
public:
    explicit NameMapReader(const Plan& plan) {
        for (const DeviceId id : plan.wiring.devices.ids()) {
            plannedNames_.insert(upperCase(deviceName(plan, id)));
        }
    }

    Result<NameMap> read(const std::string& bytes) {
        // The correct delimiter is the one that puts a planned name in a cell of its own.
        auto sheets = parseSheets(bytes, [&](const SheetRow& row) {
            return row.cells.size() > 1 &&
                   std::ranges::any_of(row.cells, [&](const SheetCell& cell) { return isPlanned(cell); });
        });
        if (!sheets) {
            return sheets.error();
        }
        for (Sheet& sheet : *sheets) {
            std::erase_if(sheet.rows, isComment);
            for (SheetRow& row : sheet.rows) {
                splitAfterGuid(row, sheet.delimiter);
            }
            const Status added = addRows(sheet.rows);
            if (!added && sheets->size() > 1) {
                return Message::tr("Sheet %1: %2").with(inQuotes(sheet.name), added.error());
            }
            if (!added) {
                return added.error();
            }
        }
        if (map_.byGuid.empty() && map_.byName.empty()) {
            return Message::tr(
                "No row maps a device to the plan. Each row needs a GUID, a node description or a host name, "
                "and the name of a planned device.");
        }
        return std::move(map_);
    }

private:
    /// Also accepts a chip of a planned director, "spine01/L03", and a NIC of a planned node, "node-0001 HCA-1".
    bool isPlanned(const SheetCell& cell) const {
        const std::string name = upperCase(cleanedTextOf(cell));
        return plannedNames_.contains(name) || plannedNames_.contains(name.substr(0, name.rfind('/'))) ||
               plannedNames_.contains(name.substr(0, name.rfind(' ')));
    }

    /// If several columns hold planned names, a heading such as "Planned" decides. Otherwise the second one is used.
    std::optional<Count> findPlannedColumn(std::span<const SheetRow> rows) const {
        std::set<Count> columns;
        for (const SheetRow& row : rows) {
            for (const SheetCell& cell : row.cells) {
                if (row.cells.size() > 1 && isPlanned(cell)) {
                    columns.insert(cell.column);
                }
            }
        }
        if (columns.empty()) {
            return std::nullopt;
        }
        if (columns.size() == 1) {
            return *columns.begin();
        }
        for (const SheetRow& row : rows) {
            for (const SheetCell& cell : row.cells) {
                if (row.cells.size() > 1 && columns.contains(cell.column) && headsPlannedNames(cell) &&
                    !isPlanned(cell)) {
                    return cell.column;
                }
            }
        }
        return *std::next(columns.begin());
    }

    /// Looks above the first planned name, and prefers a row with a known heading. Returns an empty row if the sheet
    /// has no headings.
    SheetRow findHeadingRow(std::span<const SheetRow> rows, Count plannedColumn) const {
        SheetRow headingRow;
        for (const SheetRow& row : rows) {
            if (row.cells.size() < 2) {
                continue;
            }
            if (isPlanned(row.at(plannedColumn))) {
                break;
            }
            if (hasKnownHeading(row) || !hasKnownHeading(headingRow)) {
                headingRow = row;
            }
        }
        return headingRow;
    }

    /// Returns the columns in which at least one row with a planned name has a cell that passes `test`.
    template <class Test>
    std::set<Count> columnsHolding(std::span<const SheetRow> rows, Count plannedColumn, const Test& test) const {
        std::set<Count> columns;
        for (const SheetRow& row : rows) {
            if (!isPlanned(row.at(plannedColumn))) {
                continue;
            }
            for (const SheetCell& cell : row.cells) {
                if (cell.column != plannedColumn && test(cleanedTextOf(cell))) {
                    columns.insert(cell.column);
                }
            }
        }
        return columns;
    }

    /// GUIDs are recognized by their form, and names by their heading. Names need no heading if only one column can
    /// hold them. Anything else is an error, because a wrong guess would map racks or notes to planned devices.
    Result<MapColumns> chooseColumns(std::span<const SheetRow> rows, Count plannedColumn,
                                     const SheetRow& headingRow) const {
        std::set<Count> guids = columnsHolding(rows, plannedColumn, guidIn);
        if (guids.size() > 1) {
            std::set<Count> headed = columnsHeaded(headingRow, guidHeadings);
            std::erase_if(headed, [&](Count column) { return !guids.contains(column); });
            if (headed.size() != 1) {
                return Message::tr("Several columns contain GUIDs: %1. Give only the column to use the heading "
                                   "\"GUID\", or remove the others.")
                    .with(columnList(guids, headingRow));
            }
            guids = headed;
        }

        std::set<Count> names = columnsHeaded(headingRow, discoveredNameHeadings);
        names.erase(plannedColumn);
        if (names.empty()) {
            names = columnsHeaded(headingRow, generalNameHeadings);
            names.erase(plannedColumn);
        }
        if (names.empty() && guids.empty()) {
            names = columnsHolding(rows, plannedColumn, canIdentifyDevice);
        }
        if (names.size() > 1 && guids.empty()) {
            return Message::tr("Several columns could contain the discovered names: %1. Give only the column to use "
                               "the heading \"Hostname\", or remove the others.")
                .with(columnList(names, headingRow));
        }

        MapColumns columns{.planned = plannedColumn};
        if (!guids.empty()) {
            columns.guid = *guids.begin();
        }
        if (names.size() == 1) {
            columns.name = *names.begin();
        }
        return columns;
    }

    Status addRows(std::span<const SheetRow> rows) {
        const std::optional<Count> plannedColumn = findPlannedColumn(rows);
        if (!plannedColumn) {
            return Done{};
        }
        const SheetRow headingRow = findHeadingRow(rows, *plannedColumn);
        const auto columns = chooseColumns(rows, *plannedColumn, headingRow);
        if (!columns) {
            return columns.error();
        }
        bool inTable = false;
        for (const SheetRow& row : rows) {
            if (row.number == headingRow.number && hasKnownHeading(row)) {
                continue;
            }
            // Titles, notes and unfinished rows are skipped, but a single word within the table is half of a pair.
            const bool singleWord =
                row.fields == 1 && row.cells.size() == 1 && row.cells.front().text.find(' ') == std::string::npos;
            if (inTable && singleWord) {
                return Message::
                    tr("Line %1: %2 is incomplete. Each line needs a GUID or a discovered name, and a planned name.")
                        .with(std::to_string(row.number), inQuotes(row.cells.front().text));
            }
            const std::string device = columns->deviceIn(row);
            const std::string planned = cleanedTextOf(row.at(columns->planned));
            if (device.empty() || planned.empty()) {
                continue;
            }
            inTable = inTable || isPlanned(row.at(columns->planned));
            if (const std::string& mapped = addPair(device, planned); upperCase(mapped) != upperCase(planned)) {
                return Message::tr("Line %1: %2 is already mapped to %3. Remove one of the two entries.")
                    .with(std::to_string(row.number), inQuotes(device), inQuotes(mapped));
            }
        }
        return Done{};
    }

    /// Returns the name that `device` is mapped to, which differs from `planned` if an earlier row gave another one.
    const std::string& addPair(const std::string& device, const std::string& planned) {
        if (const auto guid = guidIn(device)) {
            return map_.byGuid.try_emplace(*guid, planned).first->second;
        }
        return map_.byName.try_emplace(upperCase(device), planned).first->second;
    }

    std::unordered_set<std::string> plannedNames_;
    NameMap map_;
};

} // namespace

Result<NameMap> parseNameMap(const std::string& bytes, const Plan& plan) {
    return NameMapReader(plan).read(bytes);
}

Result<NameMap> loadNameMap(const std::filesystem::path& path, const Plan& plan) {
    const auto bytes = readFile(path, limits::fileBytes);
    if (!bytes) {
        return bytes.error();
    }
    auto map = parseNameMap(*bytes, plan);
    if (!map) {
        return Message::plain("%1: %2").with(pathText(path), map.error());
    }
    return map;
}

} // namespace fp
