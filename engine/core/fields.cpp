#include "core/fields.h"

namespace tiffin {

std::vector<std::string> snakeCaseNames(std::string_view list)
{
    if (list.empty())
        return {};
    std::vector<std::string> names(1);
    for (const char letter : list) {
        if (letter == ',') {
            names.emplace_back();
        } else if (letter >= 'A' && letter <= 'Z') {
            if (!names.back().empty())
                names.back() += '_';
            names.back() += static_cast<char>(letter - 'A' + 'a');
        } else if (letter != ' ') {
            names.back() += letter;
        }
    }
    return names;
}

} // namespace tiffin
