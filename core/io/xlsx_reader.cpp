// Reads the cells of an Office Open XML workbook (ECMA-376, part 1, chapter 18).

#include "core/io/sheet.h"
#include "core/support/currency.h"
#include "core/support/limits.h"
#include "core/support/numbers.h"
#include "core/support/text.h"

#include <fmt/format.h>
#include <pugixml.hpp>
#include <zip.h>

#include <algorithm>
#include <map>
#include <memory>

namespace fp {
namespace {

/// Some writers give every element a namespace prefix.
std::string_view localName(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

std::vector<pugi::xml_node> childrenOf(pugi::xml_node parent, std::string_view name) {
    std::vector<pugi::xml_node> found;
    std::ranges::copy_if(parent.children(), std::back_inserter(found),
                         [&](pugi::xml_node node) { return localName(node.name()) == name; });
    return found;
}

pugi::xml_node childOf(pugi::xml_node parent, std::string_view name) {
    return parent.find_child([&](pugi::xml_node node) { return localName(node.name()) == name; });
}

/// A string is one `t`, or a `t` in each run of rich text.
std::string textOf(pugi::xml_node string) {
    std::string text = childOf(string, "t").child_value();
    for (const pugi::xml_node run : childrenOf(string, "r")) {
        text += childOf(run, "t").child_value();
    }
    return replaced(std::move(text), "_x000D_", "");
}

/// The currency of a locale whose sign others share. Workbooks name a locale by its Windows number or by its tag.
std::string currencyOfLocale(const std::string& locale) {
    static const std::map<std::string, std::string> currencies = {
        {"804", "CNY"},  {"ZH-CN", "CNY"}, {"411", "JPY"},  {"JA-JP", "JPY"}, {"409", "USD"},  {"EN-US", "USD"},
        {"1009", "CAD"}, {"EN-CA", "CAD"}, {"C0C", "CAD"},  {"FR-CA", "CAD"}, {"C09", "AUD"},  {"EN-AU", "AUD"},
        {"1409", "NZD"}, {"EN-NZ", "NZD"}, {"1004", "SGD"}, {"ZH-SG", "SGD"}, {"4809", "SGD"}, {"EN-SG", "SGD"},
        {"C04", "HKD"},  {"ZH-HK", "HKD"}, {"3C09", "HKD"}, {"EN-HK", "HKD"}, {"404", "TWD"},  {"ZH-TW", "TWD"}};
    const auto found =
        currencies.find(upperCase(locale.substr(std::min(locale.find_first_not_of('0'), locale.size()))));
    return found == currencies.end() ? "" : found->second;
}

/// In "[$¥-804]" the dollar sign only opens the bracket, and the number is a locale, which tells yuan from yen.
std::string currencyOfFormat(const std::string& code) {
    std::string mark = currencyNamedIn(replaced(code, "[$", "["));
    const std::size_t dash = code.find('-', code.find("[$"));
    const std::size_t close = code.find(']', code.find("[$"));
    if (mark.empty() || dash >= close) {
        return mark;
    }
    const std::string local = currencyOfLocale(code.substr(dash + 1, close - dash - 1));
    return markFits(mark, local) ? local : mark;
}

/// A number format in upper case, without the text that it only prints.
std::string placeholdersOf(const std::string& code) {
    std::string placeholders;
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (code[at] == '"' || code[at] == '[') {
            at = std::min(code.find(code[at] == '"' ? '"' : ']', at + 1), code.size());
        } else if (code[at] == '\\' || code[at] == '_' || code[at] == '*') {
            ++at;
        } else {
            placeholders += code[at];
        }
    }
    return replaced(upperCase(placeholders), "GENERAL", "0");
}

bool isDateFormat(unsigned id, const std::string& code) {
    if (code.empty()) {
        // The built-in formats of dates and times: Western, East Asian and Thai.
        return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58) ||
               (id >= 71 && id <= 81);
    }
    const std::string placeholders = placeholdersOf(code);
    const bool hasDigits = placeholders.find_first_of("0#?") != std::string::npos;
    return placeholders.find_first_of("YMDHS") != std::string::npos &&
           (!hasDigits || placeholders.find("SS.0") != std::string::npos);
}

bool isPercentFormat(unsigned id, const std::string& code) {
    return code.empty() ? id == 9 || id == 10 : placeholdersOf(code).find('%') != std::string::npos;
}

/// What one part of a workbook says of another.
struct Relationship {
    std::string id;
    std::string type; ///< The last word of its address, such as "styles".
    std::string part;
};

std::string partOfType(const std::vector<Relationship>& relationships, std::string_view type) {
    const auto found = std::ranges::find(relationships, type, &Relationship::type);
    return found == relationships.end() ? "" : found->part;
}

class WorkbookReader {
public:
    explicit WorkbookReader(const std::string& bytes) {
        zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
        archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
        if (!archive_) {
            zip_source_free(source);
        }
    }

    Result<std::vector<Sheet>> read() {
        if (!archive_) {
            return damaged();
        }
        if (unpackedBytes() > limits::unpackedWorkbookBytes) {
            return tooLarge();
        }
        const auto package = relationshipsOf("");
        if (!package) {
            return package.error();
        }
        const std::string main = partOfType(*package, "officeDocument");
        if (main.empty() || main.ends_with(".bin")) {
            return notAWorkbook();
        }
        pugi::xml_document book;
        if (const Status loaded = load(main, book); !loaded) {
            return loaded.error();
        }
        if (localName(book.document_element().name()) != "workbook") {
            return notAWorkbook();
        }
        const auto links = relationshipsOf(main);
        if (const Status ready = links ? loadShared(*links) : links.error(); !ready) {
            return ready.error();
        }
        std::vector<Sheet> sheets;
        for (const pugi::xml_node entry : childrenOf(childOf(book.document_element(), "sheets"), "sheet")) {
            if (std::string_view(entry.attribute("state").as_string("visible")) != "visible") {
                continue;
            }
            const auto id =
                entry.find_attribute([](pugi::xml_attribute each) { return localName(each.name()) == "id"; });
            const auto link = std::ranges::find(*links, std::string_view(id.value()), &Relationship::id);
            pugi::xml_document sheet;
            if (const Status status = link == links->end() ? damaged() : load(link->part, sheet); !status) {
                return status.error();
            }
            sheets.push_back({entry.attribute("name").value(), rowsOf(childOf(sheet.document_element(), "sheetData"))});
            if (copied_ > limits::unpackedWorkbookBytes) {
                return tooLarge();
            }
        }
        return sheets;
    }

private:
    struct Style {
        std::string currency;
        bool date = false;
        bool percent = false;
    };

    static Message notAWorkbook() { return Message::tr("This is not an XLSX workbook. Save it as .xlsx or CSV."); }

    static Message damaged() {
        return Message::tr("The workbook is damaged. Open it in a spreadsheet and save it again.");
    }

    static Message tooLarge() {
        return Message::tr("The workbook unpacks to more than the limit of %1 MB. Save the price list alone.")
            .with(limits::unpackedWorkbookBytes / 1'000'000);
    }

    double unpackedBytes() const {
        double bytes = 0;
        for (zip_int64_t index = 0; index < zip_get_num_entries(archive_.get(), 0); ++index) {
            zip_stat_t stat{};
            zip_stat_index(archive_.get(), index, 0, &stat);
            bytes += static_cast<double>(stat.size);
        }
        return bytes;
    }

    /// Reads no more than the archive declares, and a part that is named twice counts twice.
    Status load(const std::string& name, pugi::xml_document& document) {
        zip_stat_t stat{};
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> part(
            zip_fopen(archive_.get(), name.c_str(), ZIP_FL_NOCASE), zip_fclose);
        if (!part || zip_stat(archive_.get(), name.c_str(), ZIP_FL_NOCASE, &stat) != 0) {
            return damaged();
        }
        if ((read_ += static_cast<Count>(stat.size)) > limits::unpackedWorkbookBytes) {
            return tooLarge();
        }
        std::string xml(stat.size + 1, '\0');
        if (zip_fread(part.get(), xml.data(), xml.size()) != static_cast<zip_int64_t>(stat.size) ||
            !document.load_buffer(xml.data(), stat.size, pugi::parse_default | pugi::parse_ws_pcdata_single)) {
            return damaged();
        }
        return Done{};
    }

    /// Those of a part, or for "" those of the whole file. No part has a fixed name but the lists of these.
    Result<std::vector<Relationship>> relationshipsOf(const std::string& part) {
        const std::string folder = part.substr(0, part.rfind('/') + 1);
        const std::string list = folder + "_rels/" + part.substr(folder.size()) + ".rels";
        std::vector<Relationship> relationships;
        if (zip_name_locate(archive_.get(), list.c_str(), ZIP_FL_NOCASE) < 0) {
            return relationships;
        }
        pugi::xml_document document;
        if (const Status loaded = load(list, document); !loaded) {
            return loaded.error();
        }
        for (const pugi::xml_node entry : childrenOf(document.document_element(), "Relationship")) {
            const std::string type = entry.attribute("Type").value();
            const std::filesystem::path target =
                std::filesystem::path("/" + folder) / entry.attribute("Target").value();
            relationships.push_back({.id = entry.attribute("Id").value(),
                                     .type = type.substr(type.rfind('/') + 1),
                                     .part = target.lexically_normal().relative_path().generic_string()});
        }
        return relationships;
    }

    Status loadShared(const std::vector<Relationship>& links) {
        pugi::xml_document strings;
        pugi::xml_document styles;
        for (const auto& [type, document] : {std::pair("sharedStrings", &strings), std::pair("styles", &styles)}) {
            const std::string name = partOfType(links, type);
            // Some writers list a part that they had no need to write.
            if (zip_name_locate(archive_.get(), name.c_str(), ZIP_FL_NOCASE) < 0) {
                continue;
            }
            if (Status status = load(name, *document); !status) {
                return status;
            }
        }
        std::ranges::transform(childrenOf(strings.document_element(), "si"), std::back_inserter(strings_), textOf);
        std::map<unsigned, std::string> codes;
        for (const pugi::xml_node format : childrenOf(childOf(styles.document_element(), "numFmts"), "numFmt")) {
            codes[format.attribute("numFmtId").as_uint()] =
                std::string(format.attribute("formatCode").value()).substr(0, 255);
        }
        for (const pugi::xml_node format : childrenOf(childOf(styles.document_element(), "cellXfs"), "xf")) {
            const unsigned id = format.attribute("numFmtId").as_uint();
            styles_.push_back({.currency = currencyOfFormat(codes[id]),
                               .date = isDateFormat(id, codes[id]),
                               .percent = isPercentFormat(id, codes[id])});
        }
        return Done{};
    }

    SheetCell cellOf(pugi::xml_node cell, Count column) const {
        const std::string_view type = cell.attribute("t").as_string("n");
        const pugi::xml_text value = childOf(cell, "v").text();
        if (type == "s") {
            return {column, value.as_uint() < strings_.size() ? strings_[value.as_uint()] : "#REF!"};
        }
        if (type == "inlineStr") {
            return {column, textOf(childOf(cell, "is"))};
        }
        if (const pugi::xml_node formula = childOf(cell, "f");
            !formula.empty() && type == "n" && *value.get() == '\0') {
            return {column, std::string("=") + formula.child_value()};
        }
        const unsigned index = cell.attribute("s").as_uint();
        const Style style = index < styles_.size() ? styles_[index] : Style();
        if (type == "b" || (type == "n" && style.date && *value.get() != '\0')) {
            // Neither is an amount, though both are stored as numbers.
            return {column, type == "b" ? value.as_bool() ? "TRUE" : "FALSE" : std::string("date ") + value.get()};
        }
        if (type == "n" && style.percent && *value.get() != '\0') {
            return {column, fmt::format("{:.10g}%", 100 * readingsOf(value.get()).withPoint.value_or(0))};
        }
        return {column, value.get(), type == "n", style.currency};
    }

    std::vector<SheetRow> rowsOf(pugi::xml_node data) {
        std::vector<SheetRow> rows;
        Count number = 0;
        for (const pugi::xml_node element : childrenOf(data, "row")) {
            SheetRow row{number = element.attribute("r").as_uint(static_cast<unsigned>(number + 1))};
            Count column = -1;
            for (const pugi::xml_node node : childrenOf(element, "c")) {
                column = columnOfLetters(node.attribute("r").value()).value_or(column + 1);
                SheetCell cell = cellOf(node, column);
                // One shared string can stand in a million cells.
                if ((copied_ += std::ssize(cell.text)) > limits::unpackedWorkbookBytes) {
                    return {};
                }
                if (cell.text = std::string(trimmed(cell.text)); !cell.text.empty()) {
                    row.cells.push_back(std::move(cell));
                }
            }
            if (!row.cells.empty()) {
                rows.push_back(std::move(row));
            }
        }
        return rows;
    }

    std::unique_ptr<zip_t, decltype(&zip_discard)> archive_{nullptr, zip_discard};
    std::vector<std::string> strings_;
    std::vector<Style> styles_;
    Count read_ = 0;
    Count copied_ = 0;
};

} // namespace

Result<std::vector<Sheet>> readWorkbook(const std::string& bytes) {
    return WorkbookReader(bytes).read();
}

} // namespace fp
