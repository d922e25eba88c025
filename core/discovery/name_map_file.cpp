#include "core/discovery/name_map_file.h"

#include "core/discovery/line_cursor.h"
#include "core/io/files.h"
#include "core/io/sheet.h"
#include "core/plan/names.h"
#include "core/support/limits.h"
#include "core/support/text.h"

#include <algorithm>
#include <unordered_set>

namespace fp {
namespace {

constexpr std::string_view digits = "0123456789";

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
    return cursor.rest().empty() && text.find(' ') == std::string_view::npos ? guid : std::nullopt;
}

/// A line of ibnetdiscover's map has only spaces between the GUID and the name. This makes two cells of it.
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

class NameMapReader {
public:
    explicit NameMapReader(const Plan& plan) {
        for (const DeviceId id : plan.wiring.devices.ids()) {
            planned_.insert(upperCase(deviceName(plan, id)));
        }
    }

    Result<NameMap> read(const std::string& bytes) {
        // The right delimiter is the one that sets a planned name apart.
        auto sheets = parseSheets(bytes, [&](const SheetRow& row) {
            return row.cells.size() > 1 &&
                   std::ranges::any_of(row.cells, [&](const SheetCell& cell) { return isPlanned(cell); });
        });
        if (!sheets) {
            return sheets.error();
        }
        for (Sheet& sheet : *sheets) {
            std::erase_if(sheet.rows, [](const SheetRow& row) { return row.cells.front().text.starts_with('#'); });
            for (SheetRow& row : sheet.rows) {
                splitAfterGuid(row, sheet.delimiter);
            }
            if (const Status added = addRows(sheet.rows); !added) {
                return added.error();
            }
        }
        if (map_.byGuid.empty() && map_.byName.empty()) {
            return Message::tr(
                "No row pairs a GUID, a description or a host name with the name of a device of the plan.");
        }
        return std::move(map_);
    }

private:
    /// A chip of a director is "spine01/L03", and an adapter is "node-0001 HCA-1".
    bool isPlanned(const SheetCell& cell) const {
        const std::string name = upperCase(codeIn(cell));
        return planned_.contains(name) || planned_.contains(name.substr(0, name.rfind('/'))) ||
               planned_.contains(name.substr(0, name.rfind(' ')));
    }

    /// Where several columns hold planned names, a heading such as "Planned" decides, and otherwise the second is
    /// taken.
    std::optional<Count> plannedColumn(std::span<const SheetRow> rows) const {
        std::map<Count, Count> names;
        for (const SheetRow& row : rows) {
            for (const SheetCell& cell : row.cells) {
                if (row.cells.size() > 1 && isPlanned(cell)) {
                    ++names[cell.column];
                }
            }
        }
        if (names.size() < 2) {
            return names.empty() ? std::nullopt : std::optional(names.begin()->first);
        }
        for (const SheetRow& row : rows) {
            for (const SheetCell& cell : row.cells) {
                if (row.cells.size() > 1 && names.contains(cell.column) && headsPlannedNames(cell) &&
                    !isPlanned(cell)) {
                    return cell.column;
                }
            }
        }
        return std::next(names.begin())->first;
    }

    /// A GUID is surest. Without one it is the nearest cell before the planned name that is no row number, or else the
    /// first after it.
    static std::string foundIn(const SheetRow& row, Count plannedColumn) {
        std::string found;
        for (const SheetCell& cell : row.cells) {
            std::string text = codeIn(cell);
            if (cell.column == plannedColumn) {
                continue;
            }
            if (guidIn(text)) {
                return text;
            }
            if (text.find_first_not_of(digits) != std::string::npos && (found.empty() || cell.column < plannedColumn)) {
                found = text;
            }
        }
        return found;
    }

    Status addRows(std::span<const SheetRow> rows) {
        const std::optional<Count> column = plannedColumn(rows);
        if (!column) {
            return Done{};
        }
        bool begun = false;
        for (const SheetRow& row : rows) {
            const std::string found = foundIn(row, *column);
            const std::string planned = codeIn(row.at(*column));
            // Titles, notes and rows that are left blank are passed over, but a line of one word has lost its other
            // half.
            if (begun && row.fields == 1 && row.cells.size() == 1 &&
                row.cells.front().text.find(' ') == std::string::npos) {
                return Message::tr("Line %1: %2 is not a GUID or a name followed by the plan's name.")
                    .with(std::to_string(row.number), inQuotes(row.cells.front().text));
            }
            if (found.empty() || planned.empty()) {
                continue;
            }
            begun = begun || isPlanned(row.at(*column));
            const auto guid = guidIn(found);
            const std::string& kept = guid ? map_.byGuid.try_emplace(*guid, planned).first->second
                                           : map_.byName.try_emplace(upperCase(found), planned).first->second;
            if (upperCase(kept) != upperCase(planned)) {
                return Message::tr("Line %1: %2 is already mapped to %3.")
                    .with(std::to_string(row.number), inQuotes(found), inQuotes(kept));
            }
        }
        return Done{};
    }

    std::unordered_set<std::string> planned_;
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
    return map ? std::move(map) : Message::plain("%1: %2").with(pathText(path), map.error());
}

} // namespace fp
