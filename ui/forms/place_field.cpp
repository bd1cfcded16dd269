#include "ui/forms/place_field.h"

#include "client/client.h"
#include "core/search_key.h"
#include "geo/coordinates.h"
#include "geo/globe.h"
#include "ui/forms/address_search.h"
#include "ui/forms/place_choice.h"
#include "ui/map/online/online_search.h"
#include "ui/map/pin_map.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QRegularExpression>

namespace tiffin::ui {

namespace {

/// A pin that is moved less than this is still at its address.
constexpr auto pinAdjustment = 120_m;

bool hasEveryWord(const QString& text, const QString& typed)
{
    static const QRegularExpression gaps(QStringLiteral("[\\s,.]+"));
    const auto words = searchKey(text).split(gaps);
    return std::ranges::all_of(searchKey(typed).split(gaps, Qt::SkipEmptyParts), [&](const QString& wanted) {
        // Number 1 is not the beginning of number 12.
        return std::ranges::any_of(words, [&](const QString& word) {
            return wanted.back().isDigit() ? word == wanted : word.startsWith(wanted);
        });
    });
}

} // namespace

class PlaceField::Parts : public QObject {
public:
    Parts(PlaceField& field, Client& client)
        : line(new QLineEdit),
          status(mutedLabel()),
          map(new PinMap(client)),
          search(AddressSearch::of(client)),
          m_field(field),
          m_client(client),
          m_suggestions(new Suggestions(line))
    {
        line->setObjectName("address");
        line->setMaxLength(1000);
        line->installEventFilter(this);
        status->setObjectName("placeStatus");
        connect(line, &QLineEdit::textEdited, this, &Parts::follow);
        connect(m_suggestions, &Suggestions::wanted, this, &Parts::suggest);
        connect(m_suggestions, &Suggestions::taken, this, &Parts::take);
        connect(m_suggestions, &Suggestions::marked, this, [this](int row) {
            if (row < std::ssize(m_offered))
                map->setPin(m_offered[row].place.location);
        });
        connect(map, &PinMap::pinMoved, this, &Parts::pin);
        connect(&search, &AddressSearch::ready, this, [this] {
            if (!chosen && line->hasFocus())
                suggest();
            present();
        });
        present();
    }

    void choose(std::optional<PlaceChoice> choice)
    {
        chosen = std::move(choice);
        m_typed = false;
        m_stem = chosen && !chosen->lacksNumber() ? chosen->place.address : QString();
        m_suggestions->close();
        line->setText(chosen ? chosen->place.address : QString());
        present();
    }

    void suggest()
    {
        const auto text = line->text().trimmed();
        const bool browsing = chosen && !m_typed;
        m_offered.clear();
        if (const auto written = geo::findCoordinates(text)) {
            m_offered.push_back(pinned(written->location, written->rest));
        } else {
            for (const auto& place : known) {
                if (browsing || hasEveryWord(place.address, text))
                    m_offered.push_back({place, PlaceChoice::Source::Known});
            }
            if (!browsing)
                addMatches(text);
        }
        if (chosen && m_typed && !m_offered.empty())
            m_offered.push_back({{chosen->place.location, text}});
        std::vector<Suggestion> rows(m_offered.size());
        std::ranges::transform(m_offered, rows.begin(), suggestionOf);
        // Only when asked: public servers forbid a search for each key, and an address is a customer's.
        const bool mayAsk =
            !chosen && canSearchOnline() && text.size() >= 3 && !isLink() && !geo::findCoordinates(text);
        if (mayAsk)
            rows.push_back({PlaceField::tr("Search online"), text, {}, Tone::Neutral, Icon::Search});
        const auto current =
            browsing ? std::ranges::find(m_offered, chosen->place, &PlaceChoice::place) : m_offered.begin();
        m_suggestions->offer(std::move(rows), current == m_offered.end() && !mayAsk
                                                  ? -1
                                                  : static_cast<int>(current - m_offered.begin()));
    }

    QLineEdit* line;
    Label* status;
    PinMap* map;
    AddressSearch& search;
    std::optional<PlaceChoice> chosen;
    std::vector<ChosenPlace> known;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::FocusIn && !chosen)
            suggest();
        if (event->type() == QEvent::FocusOut && line->isVisible())
            settle();
        return false;
    }

private:
    bool hasStreets() const { return !search.index() || !search.index()->isEmpty(); }

    void addMatches(const QString& text)
    {
        if (!search.index() || isLink())
            return;
        for (const auto& match : search.index()->search(text)) {
            const auto isKnown = [&](const PlaceChoice& offered) {
                return offered.source == PlaceChoice::Source::Known && offered.place.address == match.text;
            };
            if (std::ranges::none_of(m_offered, isKnown))
                m_offered.push_back({{match.location, match.text}, PlaceChoice::Source::Search, match});
        }
    }

    bool canSearchOnline() const
    {
        return ui::map::hasQtLocation() && !m_client.streetMap()->madeUp &&
               !ui::map::MapServersChoice::instance().servers().search.isEmpty();
    }

    void askOnline()
    {
        const auto servers = ui::map::MapServersChoice::instance().servers();
        const auto& restaurants = m_client.view().restaurants();
        std::optional<GeoPoint> city;
        if (!m_client.streetMap()->streets.empty())
            city = m_client.streetMap()->projection.origin();
        else if (!restaurants.empty())
            city = restaurants.begin()->location;
        const auto text = line->text();
        status->setText(PlaceField::tr("Searching online…"));
        ui::map::searchOnline(servers, text.trimmed(), city, this,
                              [this, text, credit = servers.searchCredit](const auto& found) {
                                  if (line->text() == text && !chosen)
                                      offerOnline(found, credit);
                              });
    }

    void offerOnline(const Result<std::vector<geo::AddressMatch>>& found, const QString& credit)
    {
        const bool any = found && !found->empty();
        status->setTone(any ? Tone::Neutral : Tone::Warning);
        status->setText(any     ? credit
                        : found ? PlaceField::tr("Nothing was found online. Click the map.")
                                : found.error().message);
        if (!any)
            return;
        m_offered.clear();
        std::vector<Suggestion> rows;
        for (const auto& match : *found) {
            rows.push_back(suggestionOf(m_offered.emplace_back(
                PlaceChoice{{match.location, match.text}, PlaceChoice::Source::Online, match, credit})));
        }
        m_suggestions->offer(std::move(rows));
    }

    bool isLink() const { return line->text().contains("://"); }

    PlaceChoice pinned(GeoPoint location, const QString& address) const
    {
        const auto near = search.index() ? search.index()->at(location) : std::nullopt;
        return {{location, address.isEmpty() && near ? near->text : address}, PlaceChoice::Source::Pin, near};
    }

    /// A pin outlives a change to its words. An address that was looked up outlives only a note after it.
    void follow(const QString& text)
    {
        const bool continues =
            chosen && !m_stem.isEmpty() && (text == m_stem || text.startsWith(m_stem + u','));
        m_typed = true;
        if (chosen && (continues || (chosen->source == PlaceChoice::Source::Pin && !text.isEmpty())))
            chosen->place.address = text.trimmed();
        else if (chosen && chosen->source == PlaceChoice::Source::Pin && !hasStreets())
            chosen->place.address.clear();
        else
            chosen.reset();
        present();
        if (continues && !geo::findCoordinates(text))
            m_suggestions->close();
        else
            suggest();
        emit m_field.placeChanged();
    }

    void take(int row, bool byTab)
    {
        if (row == std::ssize(m_offered)) {
            if (!byTab)
                askOnline();
            return;
        }
        const auto choice = m_offered[row];
        // A street's name is completed, and the field waits for its number.
        const bool waits = choice.lacksNumber() && line->text().trimmed() != choice.place.address && !byTab;
        const bool wantsWords = choice.place.address.isEmpty() && choice.source == PlaceChoice::Source::Pin;
        choose(choice);
        if (waits)
            line->setText(line->text() + u' ');
        emit m_field.placeChanged();
        if (!waits && !wantsWords && !byTab)
            emit m_field.placeTaken();
    }

    /// On leaving the field, takes what was typed if it can mean only one place.
    void settle()
    {
        const auto text = line->text();
        const auto before = m_field.place();
        if (const auto written = geo::findCoordinates(text); written && m_typed) {
            choose(pinned(written->location, written->rest));
        } else if (m_typed && search.index() && !chosen) {
            if (const auto match = search.index()->resolve(text))
                choose(PlaceChoice{{match->location, match->text}, PlaceChoice::Source::Search, *match});
        }
        present();
        if (m_field.place() != before)
            emit m_field.placeChanged();
    }

    void pin(GeoPoint location)
    {
        const bool worded = m_typed || (chosen && chosen->isRough() && !chosen->lacksNumber());
        const bool named = chosen && chosen->source == PlaceChoice::Source::Pin && chosen->match &&
                           chosen->match->text == chosen->place.address;
        const bool adjusted = chosen && !named && !chosen->lacksNumber() &&
                              geo::distanceBetween(chosen->place.location, location) < pinAdjustment;
        const bool keeps = (worded || adjusted || !hasStreets()) && !isLink();
        choose(pinned(location, keeps ? line->text().trimmed() : QString()));
        m_typed = worded && keeps;
        emit m_field.placeChanged();
    }

    void present()
    {
        map->setPin(chosen ? std::optional(chosen->place.location) : std::nullopt);
        line->setPlaceholderText(hasStreets() ? PlaceField::tr("Street and number, a place, or coordinates")
                                              : PlaceField::tr("Address, coordinates or a link to a map"));
        const bool doubtful = chosen ? chosen->isRough() : isLink() && !geo::findCoordinates(line->text());
        status->setText(chosen ? describe(*chosen) : advice());
        status->setTone(doubtful ? Tone::Warning : Tone::Neutral);
    }

    QString advice() const
    {
        if (isLink() && !geo::findCoordinates(line->text()))
            return PlaceField::tr("This link holds no coordinates. Open it, and paste the long one.");
        if (!search.index())
            return PlaceField::tr("Reading the map’s addresses…");
        if (!hasStreets())
            return PlaceField::tr("There is no street map: paste coordinates or drop the pin.");
        return PlaceField::tr("If it is not suggested, type it and click the map.");
    }

    PlaceField& m_field;
    Client& m_client;
    Suggestions* m_suggestions;
    std::vector<PlaceChoice> m_offered;
    /// The text is the user's own, not a suggestion's.
    bool m_typed = false;
    /// The address as it was chosen, after which a note may be typed.
    QString m_stem;
};

PlaceField::PlaceField(Client& client, QWidget* parent)
    : QWidget(parent), m_parts(std::make_unique<Parts>(*this, client))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(m_parts->line);
    column->addWidget(m_parts->status);
    column->addWidget(m_parts->map, 1);
    setFocusProxy(m_parts->line);
    m_parts->line->setAccessibleName(tr("Address"));
}

PlaceField::~PlaceField() = default;

std::optional<ChosenPlace> PlaceField::place() const
{
    return m_parts->chosen ? std::optional(m_parts->chosen->place) : std::nullopt;
}

void PlaceField::setPlace(const std::optional<ChosenPlace>& place)
{
    if (!place)
        return m_parts->choose(std::nullopt);
    const bool known = std::ranges::count(m_parts->known, *place) > 0;
    m_parts->choose(PlaceChoice{*place, known ? PlaceChoice::Source::Known : PlaceChoice::Source::Pin});
}

void PlaceField::setKnownPlaces(std::vector<ChosenPlace> places)
{
    m_parts->known = std::move(places);
    if (m_parts->line->hasFocus() && !m_parts->chosen)
        m_parts->suggest();
}

void PlaceField::setLandmark(std::optional<GeoPoint> landmark)
{
    m_parts->map->setLandmark(landmark);
}

QLineEdit* PlaceField::lineEdit() const
{
    return m_parts->line;
}

QWidget* PlaceField::map() const
{
    return m_parts->map;
}

bool PlaceField::isReady() const
{
    return m_parts->search.index() != nullptr;
}

} // namespace tiffin::ui
