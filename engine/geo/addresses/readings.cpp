#include "geo/addresses/readings.h"

#include "geo/address_style.h"
#include "geo/addresses/house_number.h"

#include <QLocale>

namespace tiffin::geo::addresses {
namespace {

constexpr std::size_t mostTokens = 24;
constexpr qsizetype longestText = 400;
/// Readings that cost this much more than the best are not worth showing.
constexpr float widestSpread = 1.9F;

/// What a token is, besides the name.
enum class Part : std::uint8_t { Unknown, Name, Number, Flat, Locality };

/// A district, the city or a place, named beside the address.
struct Mention {
    const Naming* naming = nullptr;
    std::vector<const Site*> sites;
};

/// What a text says around one naming.
struct Surroundings {
    std::optional<TypedNumber> number;
    std::vector<const Site*> mentioned;
    float cost = 0;
    bool doubtful = false;
    QString flat;
    QString unknownWord;
};

class Reader {
public:
    Reader(const QString& text, const std::vector<Token>& tokens, const Gazetteer& gazetteer,
           const Custom& custom)
        : m_text(text),
          m_tokens(tokens),
          m_gazetteer(gazetteer),
          m_custom(custom),
          m_namings(findNamings(gazetteer, tokens))
    {
        findMentions();
    }

    void read(std::vector<Reading>& readings, float extraCost) const
    {
        // Words left over cost the most, so few namings get as far as having their doors looked up.
        std::vector<std::pair<const Naming*, Surroundings>> weighed;
        float least = std::numeric_limits<float>::max();
        for (const auto& naming : m_namings) {
            if (naming.cost > least + widestSpread || !saysEnough(naming))
                continue;
            const auto& around = weighed.emplace_back(&naming, surroundingsOf(naming)).second;
            least = std::min(least, naming.cost + around.cost);
        }
        for (const auto& [naming, around] : weighed) {
            if (naming->cost + around.cost > least + widestSpread)
                continue;
            for (const auto& site : m_gazetteer.sitesOf(*naming->name))
                readAs(site, *naming, around, extraCost, readings);
        }
    }

private:
    int count() const { return static_cast<int>(m_tokens.size()); }

    QString typed(int first, int last) const
    {
        return m_text.mid(m_tokens[first].begin, m_tokens[last - 1].end - m_tokens[first].begin);
    }

    /// "Street" or a bare number names no street, unless that is all of its name or all that was typed.
    bool saysEnough(const Naming& naming) const
    {
        const auto isWord = [](const Token& token) { return !token.isNumber(); };
        const auto tells = [&](const Token& token) {
            return isWord(token) && !token.isLetter() && kindOf(token.word) == WordKind::Proper;
        };
        const auto named = std::span(m_tokens).subspan(naming.first, naming.last - naming.first);
        return !naming.incomplete || std::ranges::any_of(named, tells) ||
               (std::ranges::any_of(named, isWord) &&
                std::ranges::count_if(named, isWord) == std::ranges::count_if(m_tokens, isWord));
    }

    void findMentions()
    {
        for (const auto& naming : m_namings) {
            const bool beingTyped =
                naming.last == count() && naming.edits == 0 && m_tokens.back().word.size() >= 3;
            if (naming.bold || naming.edits > 1 || (naming.incomplete && !beingTyped))
                continue;
            Mention mention{&naming};
            for (const auto& site : m_gazetteer.sitesOf(*naming.name)) {
                if (site.kind >= SiteKind::District || (site.kind != SiteKind::Street && !naming.incomplete))
                    mention.sites.push_back(&site);
            }
            if (!mention.sites.empty())
                m_mentions.push_back(std::move(mention));
        }
        std::ranges::stable_sort(m_mentions, {}, [](const Mention& mention) {
            return std::pair(mention.naming->first - mention.naming->last, mention.naming->cost);
        });
    }

    Surroundings surroundingsOf(const Naming& naming) const
    {
        Surroundings around{findNumber(m_tokens, naming, m_custom.numberFirst)};
        std::vector<Part> parts(m_tokens.size());
        std::fill(parts.begin() + naming.first, parts.begin() + naming.last, Part::Name);
        if (around.number)
            std::fill(parts.begin() + around.number->first, parts.begin() + around.number->last,
                      Part::Number);
        markMentions(parts, around);

        const int end = std::max(naming.last, around.number ? around.number->last : 0);
        int lastKept = -2;
        for (int at = 0; at < count(); ++at) {
            const auto& token = m_tokens[at];
            if (parts[at] == Part::Unknown)
                parts[at] = partOf(at, parts, end);
            const bool aside =
                token.clause != m_tokens[naming.first].clause || (at >= end && end > naming.last);
            if (parts[at] == Part::Unknown) {
                around.cost +=
                    aside ? 1.2F
                          : 1.2F + 0.15F * static_cast<float>(std::min<std::size_t>(token.word.size(), 8));
                around.doubtful = true;
                around.unknownWord = around.unknownWord.isEmpty() ? typed(at, at + 1) : around.unknownWord;
            }
            around.cost += parts[at] == Part::Flat ? 0.1F : 0;
            if (parts[at] == Part::Flat || (parts[at] == Part::Unknown && aside))
                keep(around.flat, at, std::exchange(lastKept, at) == at - 1);
        }
        return around;
    }

    void keep(QString& flat, int at, bool follows) const
    {
        const auto& token = m_tokens[at];
        if (follows)
            flat += m_text.mid(m_tokens[at - 1].end, token.end - m_tokens[at - 1].end);
        else
            flat += (flat.isEmpty() ? "" : ", ") + QString(token.mark == u'#' ? "#" : "") + typed(at, at + 1);
    }

    void markMentions(std::vector<Part>& parts, Surroundings& around) const
    {
        for (const auto& [naming, sites] : m_mentions) {
            const auto tokens = std::span(parts).subspan(naming->first, naming->last - naming->first);
            if (std::ranges::count(tokens, Part::Unknown) < std::ssize(tokens))
                continue;
            std::ranges::fill(tokens, Part::Locality);
            around.cost += 0.15F + naming->cost / 2;
            around.doubtful = around.doubtful || naming->incomplete;
            if (std::ranges::count(sites, SiteKind::City, &Site::kind) == 0) {
                around.mentioned.insert(around.mentioned.end(), sites.begin(), sites.end());
                continue;
            }
            // What follows the city is its state or its country, unless it is about the flat.
            const bool trails = std::count(parts.begin() + naming->last, parts.end(), Part::Name) == 0;
            for (int at = naming->last; trails && at < count() && !announcesFlat(m_tokens[at].word); ++at)
                parts[at] = parts[at] == Part::Unknown ? Part::Locality : parts[at];
        }
    }

    /// Of a token that is no name and no house number. The address proper ends before the token `end`.
    Part partOf(int at, const std::vector<Part>& parts, int end) const
    {
        const auto& token = m_tokens[at];
        const bool brief = token.digits || token.word.size() <= 2;
        const bool continues = at > 0 && m_tokens[at - 1].clause == token.clause;
        const bool last = at + 1 == count();
        if (announcesFlat(token.word) || token.mark == u'#')
            return Part::Flat;
        if (continues && parts[at - 1] == Part::Flat && brief && token.word.size() < 5)
            return Part::Flat;
        if (token.digits && token.word.size() < 4 && !last && announcesFlat(m_tokens[at + 1].word))
            return Part::Flat;
        if ((token.digits && token.word.size() >= 4) || m_custom.countryWords.contains(token.word))
            return Part::Locality;
        const bool besideNumber = (!last && parts[at + 1] == Part::Number) ||
                                  (at > 0 && parts[at - 1] == Part::Number && !token.isLetter());
        if (announcesNumber(token.word) && besideNumber)
            return Part::Locality;
        if (at < end || !brief)
            return Part::Unknown;
        if (parts[at - 1] == Part::Locality)
            return Part::Locality;
        // "Mill Lane W" may be another street than Mill Lane.
        return token.digits || !continues || parts[at - 1] != Part::Name ? Part::Flat : Part::Unknown;
    }

    void readAs(const Site& site, const Naming& naming, const Surroundings& around, float extraCost,
                std::vector<Reading>& readings) const
    {
        if (site.kind == SiteKind::City)
            return;
        Reading reading{.site = &site,
                        .certainty = naming.incomplete || around.doubtful ? Certainty::Completed
                                     : naming.edits > 0                   ? Certainty::Corrected
                                                                          : Certainty::Exact,
                        .costOfName = naming.cost + around.cost + extraCost,
                        .bold = naming.bold || naming.edits > 1,
                        .flat = around.flat,
                        .unknownWord = around.unknownWord};
        const auto add = [&](const Door* door, Certainty atBest, float cost) {
            auto& added = readings.emplace_back(reading);
            added.door = door;
            added.certainty = std::max(added.certainty, atBest);
            added.cost = added.costOfName + cost;
            weighMentions(added, around.mentioned);
        };
        if (site.kind != SiteKind::Street) {
            reading.costOfName += around.number ? 1.3F : 0.05F;
            return add(nullptr,
                       site.kind != SiteKind::Eatery ? Certainty::StreetOnly
                       : around.number               ? Certainty::Completed
                                                     : Certainty::Exact,
                       0);
        }
        if (!around.number)
            return add(nullptr, Certainty::StreetOnly, 0);

        const auto& first = m_tokens[around.number->first];
        const auto doors =
            findDoors(m_gazetteer.doorsOf(site), m_tokens, *around.number, m_custom.staircases);
        if (first.word.size() >= 5 &&
            (doors.empty() || std::abs(doors.front().door->low - first.value()) > 1000))
            return add(nullptr, Certainty::StreetOnly, 0.7F); // A postcode.
        reading.number = typed(around.number->first, around.number->last);
        if (doors.empty())
            add(nullptr, Certainty::StreetOnly, 0.7F);
        for (const auto& [door, fit] : doors) {
            add(door, fit == DoorFit::Same ? Certainty::Exact : Certainty::NearbyNumber,
                fit == DoorFit::Same       ? 0
                : fit == DoorFit::Doubtful ? 0.3F
                                           : 0.6F);
        }
    }

    static void weighMentions(Reading& reading, const std::vector<const Site*>& mentioned)
    {
        if (mentioned.empty())
            return;
        const auto away = [&](const Site* site) { return distance(site->point, reading.point()); };
        const auto* nearest = std::ranges::min(mentioned, {}, away);
        reading.fromMention = away(nearest);
        // A district is known only by its centre.
        const double reach = nearest->kind == SiteKind::District ? 3000 : 300;
        const auto share = static_cast<float>(std::min(reading.fromMention->value / reach, 1.0));
        reading.cost += share < 1 ? share / 2 : 0.9F;
        if (share >= 1) {
            reading.certainty = std::max(reading.certainty, Certainty::Completed);
            reading.unknownWord = nearest->name;
        }
    }

    const QString& m_text;
    const std::vector<Token>& m_tokens;
    const Gazetteer& m_gazetteer;
    const Custom& m_custom;
    std::vector<Naming> m_namings;
    std::vector<Mention> m_mentions;
};

} // namespace

Custom::Custom(const QString& code)
    : country(code), numberFirst(writesNumberFirst(code)), staircases(code == u"FI")
{
    const auto territory = QLocale::codeToTerritory(code);
    if (territory == QLocale::AnyTerritory)
        return;
    auto names = QLocale::territoryToString(territory) + (code == u"US" ? " USA" : "");
    for (const auto& locale : QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, territory))
        names += u' ' + locale.nativeTerritoryName();
    for (const auto& token : tokensOf(names)) {
        // South Africa must not make "South" a word to pass over.
        if (token.word.size() > 2 && token.word != u"south" && token.word != u"north" && token.word != u"new")
            countryWords.insert(token.word);
    }
}

std::vector<Reading> readingsOf(const QString& text, const Gazetteer& gazetteer, const Custom& custom)
{
    auto tokens = tokensOf(QStringView(text).left(longestText));
    const bool cut = tokens.size() > mostTokens || text.size() > longestText;
    tokens.resize(std::min(tokens.size(), mostTokens));
    if (tokens.empty())
        return {};

    std::vector<Reading> readings;
    for (const auto& spaced : respacings(gazetteer.vocabulary, tokens))
        Reader(text, spaced, gazetteer, custom).read(readings, spaced.size() == tokens.size() ? 0 : 0.25F);
    std::ranges::stable_sort(readings, {}, [&](const Reading& reading) {
        return std::pair(reading.cost, squaredDistance(reading.point(), gazetteer.middle));
    });

    std::vector<Reading> best;
    std::set<const Site*> sites;
    for (auto& reading : readings) {
        if (!best.empty() && reading.cost > best.front().cost + widestSpread)
            break;
        // One street may have a number twice, and then both doors count.
        const auto isTwin = [&](const Reading& kept) {
            return kept.site == reading.site && kept.door != reading.door && kept.number == reading.number &&
                   kept.costOfName == reading.costOfName;
        };
        if (!sites.insert(reading.site).second && std::ranges::none_of(best, isTwin))
            continue;
        reading.bold = reading.bold || cut;
        best.push_back(reading);
    }
    return best;
}

} // namespace tiffin::geo::addresses
