import { learn as en } from '../../messages/en/learn';
import { addMessages } from '../../messages/translator';
import { learn as zh } from '../../messages/zh/learn';

// These texts are a third of the catalogue, so they are loaded here and not on the first visit.
addMessages({ en, zh });
