#pragma once

#include "protocol/settings.h"
#include "ui/forms/form.h"

namespace tiffin::ui {

/// Every setting of a city, in plain words.
class SettingsForm : public Form {
    Q_OBJECT

public:
    /// Rerun has only those that a what-if can change.
    enum class Scope : std::uint8_t { All, Rerun };

    explicit SettingsForm(Currency currency, Scope scope = Scope::All);

    void load(const CitySettings& settings);
    bool isEdited() const;
    /// `settings` with what the user has changed, or none if a field is wrong, which it then says.
    std::optional<CitySettings> applyTo(CitySettings settings);

signals:
    void edited();

private:
    /// Ties a widget to a setting by way of the value that it shows.
    struct Binding {
        std::function<void(CitySettings)> load;
        std::function<QVariant()> shown;
        std::function<void(CitySettings&)> store;
        QVariant loaded;
    };
    struct Caption {
        const char* name;
        QString label;
        QString hint;
    };
    struct Range {
        int least;
        int most;
        /// What zero shows as, where it stands for no value.
        QString none;
    };

    void addOrderRows();
    void addOfferRows();
    void addPayRows();
    void addAlertRows();
    void addBookingRows();
    void addHistoryRows();
    void addBatchRows();
    void addPlannerRows();

    template <class Owner, class Value>
    void addNumber(const Caption& caption, Value Owner::* field, const Range& range, const QString& unit,
                   std::int64_t perUnit);
    template <class Owner, class Value>
    void addMinutes(const Caption& caption, Value Owner::* field, const Range& range);
    template <class Owner>
    void addSwitch(const Caption& caption, bool Owner::* field);
    template <class Owner>
    void addMoney(const Caption& caption, Money Owner::* field);
    template <class Owner, class Choice>
    void addChoice(const Caption& caption, Choice Owner::* field,
                   const std::vector<std::pair<Choice, QString>>& choices);
    void addHolidays();

    Currency m_currency;
    std::vector<Binding> m_bindings;
};

} // namespace tiffin::ui
