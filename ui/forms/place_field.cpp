#include "ui/forms/place_field.h"

#include "core/search_key.h"
#include "geo/coordinates.h"
#include "geo/globe.h"
#include "ui/forms/address_search.h"
#include "ui/forms/suggestions.h"
#include "ui/map/pin_map.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QRegularExpression>

namespace tiffin::ui {

/// A place that can be taken, or has been.
struct PlaceChoice {
    enum class Source : std::uint8_t { Search, Known, Pin };

    ChosenPlace place;
    Source source = Source::Pin;
    std::optional<geo::AddressMatch> match;

    bool isRough() const
    {
        return source == Source::Search && match->certainty >= geo::Certainty::NearbyNumber;
    }
    bool lacksNumber() const { return isRough() && match->text == match->street; }
};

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

Suggestion suggestionOf(const PlaceChoice& choice)
{
    const auto& [location, address] = choice.place;
    if (choice.source == PlaceChoice::Source::Known)
        return {address.isEmpty() ? geo::writeCoordinates(location) : address,
                {},
                PlaceField::tr("Used before"),
                Tone::Neutral,
                Icon::Clock};
    if (choice.source == PlaceChoice::Source::Pin)
        return {PlaceField::tr("Pin at %1").arg(geo::writeCoordinates(location)),
                address,
                {},
                Tone::Neutral,
                Icon::Pin};
    const auto& match = *choice.match;
    Suggestion row{
        match.text, match.district, {}, Tone::Warning, match.name.isEmpty() ? Icon::Door : Icon::Star};
    if (match.certainty == geo::Certainty::NearbyNumber)
        row.remark = PlaceField::tr("Near number %1").arg(match.number);
    else if (choice.isRough() && match.name.isEmpty())
        row.icon = Icon::Route;
    if (match.certainty == geo::Certainty::StreetOnly && match.name.isEmpty() && !choice.lacksNumber())
        row.remark = PlaceField::tr("Street only");
    return row;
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
          m_suggestions(new Suggestions(line))
    {
        line->setObjectName("address");
        line->setMaxLength(1000);
        line->installEventFilter(this);
        status->setObjectName("placeStatus");
        connect(line, &QLineEdit::textEdited, this, &Parts::follow);
        connect(m_suggestions, &Suggestions::wanted, this, &Parts::suggest);
        connect(m_suggestions, &Suggestions::taken, this, &Parts::take);
        connect(m_suggestions, &Suggestions::marked, this,
                [this](int row) { map->setPin(m_offered[row].place.location); });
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
        const auto current =
            browsing ? std::ranges::find(m_offered, chosen->place, &PlaceChoice::place) : m_offered.begin();
        m_suggestions->offer(std::move(rows),
                             current == m_offered.end() ? -1 : static_cast<int>(current - m_offered.begin()));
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
        status->setText(chosen ? describeChosen() : advice());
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

    QString describeChosen() const
    {
        const auto& match = chosen->match;
        if (chosen->source == PlaceChoice::Source::Known)
            return PlaceField::tr("Used before");
        if (chosen->source == PlaceChoice::Source::Pin) {
            return Wording::dotted(
                {PlaceField::tr("Pin at %1").arg(geo::writeCoordinates(chosen->place.location)),
                 match && match->text != chosen->place.address ? PlaceField::tr("near %1").arg(match->text)
                                                               : ""});
        }
        if (chosen->lacksNumber())
            return PlaceField::tr("Only the street so far. Add the number, or drag the pin.");
        if (match->certainty == geo::Certainty::NearbyNumber)
            return PlaceField::tr("That number is not on the map. The pin is at %1.").arg(match->number);
        if (chosen->isRough())
            return PlaceField::tr("The door is not on the map. Drag the pin to it.");
        return Wording::dotted({PlaceField::tr("On the map"), match->district});
    }

    PlaceField& m_field;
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
