#pragma once

#include "protocol/catalog.h"
#include "ui/forms/form.h"

class QComboBox;

namespace tiffin::ui {

/// The wizard's first step. Choosing the country fills in the time zone and the currency.
class CityStep : public Form {
    Q_OBJECT

public:
    explicit CityStep(QWidget* parent = nullptr);

    /// None if something is amiss, which is then shown.
    std::optional<City> read();

private:
    void followCountry();
    void guessZone();
    void showLocalTime();

    QLineEdit* m_name;
    QComboBox* m_country;
    QComboBox* m_zone;
    QComboBox* m_currency;
    QLineEdit* m_fee;
    /// What `guessZone` last chose. Any other zone is the user's own choice.
    QString m_guessedZone;
};

} // namespace tiffin::ui
